#pragma once

#include <cstdint>
#include <vector>

#include "board/random.hpp"
#include "parallel/stop_check.hpp"
#include "solve/layout.hpp"

namespace nqueens::solving {

// Min-conflicts with constraint weights: the local search for sparse boards. It takes a required
// line that has no queen, puts one where it does least harm, and evicts the queens that it attacks.
// Lines that are often empty gain weight, which makes their queens dearer to evict and so leads out
// of local minima.
class MinConflicts {
 public:
  // The layout must outlive this, and each required line must have a square.
  MinConflicts(const Layout& layout, std::uint64_t seed);

  // Whether it reached a solution before weighing about `budget` squares. Throws Stopped.
  bool advance(std::int64_t budget, const parallel::StopCheck& stop);

  [[nodiscard]] std::vector<Square> queens() const;

 private:
  static constexpr int kNone = -1;

  [[nodiscard]] std::int64_t harm(int square) const;
  int least_harmful(int line);
  void place(int square);
  void evict(int queen);

  const Layout* layout_;
  Random random_;
  std::vector<int> queen_on_;          // For each line.
  std::vector<std::int64_t> weights_;  // 0 for lines that are not required.
  std::vector<int> last_evicted_;      // For each line.
  std::vector<int> empty_lines_;       // The required ones, in any order.
  std::vector<int> place_in_empty_;
};

}  // namespace nqueens::solving
