#pragma once

#include <nqueens/board.hpp>

namespace nqueens {

// Throws InputError unless the size is from 0 to kMaxSize and every square is on the board.
void validate(const Puzzle& puzzle);
void validate(const Board& board);

// Throws InputError unless the label of the first row and column is 0 or 1.
void validate_base(int base);

// Throws InputError unless the board is empty, as it must be to have unique solutions.
void validate_for_unique(const Puzzle& puzzle);

}  // namespace nqueens
