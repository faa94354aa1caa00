#pragma once

#include "formats/parsed_board.hpp"
#include "formats/tokens.hpp"

namespace nqueens::formats {

// Puts queens on a board whose size and first index the text may not have stated.
ParsedBoard place_pairs(const Context& context, Pairs pairs, Position start,
                        std::string_view spelling);

}  // namespace nqueens::formats
