#pragma once

#include <cstdint>
#include <vector>

#include "parallel/stop_check.hpp"
#include "solve/layout.hpp"

namespace nqueens::solving {

// Tries to prove that not even fractions of queens could fill a layout. That is the usual fate of
// a board that has lost a large region or too many long diagonals, where every partial placement
// looks fine and backtracking is at its worst.
class LpBound {
 public:
  // The layout must outlive this.
  explicit LpBound(const Layout& layout);

  // Works on the proof for about `budget` squares, unless it has long been in vain. True if
  // there is no solution; false means nothing. Throws Stopped.
  bool refute(std::int64_t budget, const parallel::StopCheck& stop);

 private:
  void scale_lines();
  [[nodiscard]] bool bounds_cross() const;

  const Layout& layout_;
  std::vector<double> fractions_;  // Of a queen, on each square.
  std::vector<double> duals_;      // For each line.
  int rounds_left_ = 500;
};

}  // namespace nqueens::solving
