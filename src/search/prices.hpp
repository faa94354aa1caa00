#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "search/layout.hpp"

namespace nqueens::search {

// Tries to prove that not even fractions of queens could fill a layout. That is the usual fate of
// a board that has lost a large region or too many long diagonals, where every partial placement
// looks fine and backtracking is at its worst.
class Prices {
 public:
  // The layout must outlive this.
  explicit Prices(const Layout& layout);

  // Works on the proof for about `patience` squares, unless it has long been in vain. True if
  // there is no solution; false means nothing. Throws Stopped.
  bool refute(std::int64_t patience, const std::stop_token& stop);

 private:
  void adjust();
  [[nodiscard]] bool are_too_dear() const;

  const Layout& layout_;
  std::vector<double> shares_;  // Of a queen, on each square.
  std::vector<double> prices_;  // For each line.
  int rounds_left_ = 500;
};

}  // namespace nqueens::search
