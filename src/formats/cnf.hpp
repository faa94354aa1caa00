#pragma once

#include <nqueens/board.hpp>

#include "formats/text_buffer.hpp"

namespace nqueens::formats {

// The puzzle must be valid and in reading order. Throws InputError past the limit.
void write_cnf(const Puzzle& puzzle, TextBuffer& text);

}  // namespace nqueens::formats
