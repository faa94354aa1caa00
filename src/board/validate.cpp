#include "board/validate.hpp"

#include <nqueens/error.hpp>

#include "board/formatted.hpp"

namespace nqueens {
namespace {

void require_on_board(int size, std::span<const Square> squares) {
  if (size < 0 || size > kMaxSize) {
    throw InputError(formatted("N = {} is outside the limits of 0 to {}", size, kMaxSize));
  }
  for (const auto [row, column] : squares) {
    if (row < 0 || row >= size || column < 0 || column >= size) {
      throw InputError(
          formatted("row {}, column {} (from 0) is off a board of size {}", row, column, size));
    }
  }
}

}  // namespace

void validate(const Puzzle& puzzle) {
  require_on_board(puzzle.size, puzzle.queens);
  require_on_board(puzzle.size, puzzle.blocked);
}

void validate(const Board& board) { require_on_board(board.size, board.queens); }

void validate_base(int base) {
  if (base != 0 && base != 1) throw InputError("the base must be 0 or 1");
}

void validate_for_unique(const Puzzle& puzzle) {
  if (puzzle.is_empty()) return;
  throw InputError(
      "unique solutions are defined on empty boards only: rotating or reflecting a solution of a "
      "puzzle need not give another");
}

}  // namespace nqueens
