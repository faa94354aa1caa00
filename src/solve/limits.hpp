#pragma once

#include <nqueens/board.hpp>
#include <nqueens/error.hpp>
#include <nqueens/read.hpp>

#include "board/formatted.hpp"
#include "board/validate.hpp"

namespace nqueens::solving {

// Throws InputError for a puzzle that is malformed, or too large to solve.
inline void require_within_limits(const Puzzle& puzzle) {
  constexpr int kMaxSizeWithQueens = 1'000'000;
  validate(puzzle);
  if (!puzzle.queens.empty() && puzzle.size > kMaxSizeWithQueens) {
    throw InputError(formatted("N = {} is past the limit of {} for a puzzle with given queens",
                               puzzle.size, kMaxSizeWithQueens));
  }
  if (puzzle.blocked.size() > kMaxBlockedSquares) {
    throw InputError(formatted("{} blocked squares are past the limit of {}", puzzle.blocked.size(),
                               kMaxBlockedSquares));
  }
}

}  // namespace nqueens::solving
