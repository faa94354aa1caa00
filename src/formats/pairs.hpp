#pragma once

#include "formats/draft.hpp"
#include "formats/tokens.hpp"

namespace nqueens::formats {

// Puts queens on a board whose size and first index the text may not have stated.
Draft place_pairs(const Context& context, Pairs pairs, Position start, std::string_view spelling);

}  // namespace nqueens::formats
