#pragma once

#include <span>
#include <vector>

#include <nqueens/board.hpp>

#include "board/random.hpp"
#include "parallel/stop_check.hpp"

namespace nqueens::solving {

// A queen in every row and column. It is a solution if there are no conflicts.
struct Attempt {
  std::vector<int> columns;
  std::vector<Square> conflicts;  // The queens that must go for the rest to be right.
};

// The local search for roomy boards, in linear time and under 5 bytes a row. The `given` queens
// must be distinct, and not attack each other. Throws Stopped.
Attempt fill_by_swaps(int size, std::span<const Square> given,
                      std::span<const Square> sorted_blocked, Random& random,
                      const parallel::StopCheck& stop);

}  // namespace nqueens::solving
