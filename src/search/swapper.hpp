#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include <nqueens/board.hpp>

#include "board/random.hpp"

namespace nqueens::search {

// A queen in every row and column. It is a solution if there are no misfits.
struct Attempt {
  std::vector<int> columns;
  std::vector<Square> misfits;  // The queens that must go for the rest to be right.
};

// The local search for roomy boards, after Sosic and Gu: it deals the free columns to the free
// rows at random, passing over those that do not fit, then mends the last few by swaps. It takes
// linear time and under 5 bytes a row. `given` must be distinct and at peace. Throws Stopped.
Attempt fill_by_swaps(int size, std::span<const Square> given,
                      std::span<const Square> sorted_blocked, Random& random,
                      const std::stop_token& stop);

}  // namespace nqueens::search
