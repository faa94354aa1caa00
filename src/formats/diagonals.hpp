#pragma once

#include <span>

#include <nqueens/board.hpp>

#include "formats/scanner.hpp"

namespace nqueens::formats {

// An excluded diagonal, counting from 0: row + column = number if it `is_sum`, and otherwise
// row - column = number - (size - 1).
struct Diagonal {
  int number;
  bool is_sum;
  Position where;
};

// Reads `[number, kind]`.
Diagonal read_diagonal(Scanner& text);

// Blocks each square of the diagonals once. Too many are refused before any is stored.
void block_diagonals(const Scanner& text, std::span<const Diagonal> diagonals, Puzzle& puzzle);

}  // namespace nqueens::formats
