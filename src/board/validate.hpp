#pragma once

#include <nqueens/board.hpp>

namespace nqueens {

// Throws InputError unless the size is from 0 to kMaxSize and every square is on the board.
void validate(const Puzzle& puzzle);
void validate(const Board& board);

}  // namespace nqueens
