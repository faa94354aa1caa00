#pragma once

#include <span>

#include <nqueens/board.hpp>

#include "formats/read/parsed_board.hpp"

namespace nqueens::formats {

// An excluded diagonal, counting from 0: row + column = number if it `is_sum`, and otherwise
// row - column = number - (size - 1).
struct Diagonal {
  int number;
  bool is_sum;
  Position where;
};

// Takes those of a list of `[number, kind]`. Both calls throw a Mistake.
void add_diagonals_of(const Item& list, std::vector<Diagonal>& diagonals);

// Blocks each square of the diagonals once. Too many are refused before any is stored.
void block_diagonals(std::span<const Diagonal> diagonals, Puzzle& puzzle);

}  // namespace nqueens::formats
