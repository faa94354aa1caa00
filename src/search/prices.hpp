#pragma once

#include <stop_token>

#include "search/layout.hpp"

namespace nqueens::search {

// Tries to prove that not even fractions of queens could fill the required rows. That is the usual
// fate of a board that has lost too many long diagonals, where every partial placement looks
// fine and backtracking is at its worst. False means nothing. Throws Stopped.
bool is_overpriced(const Layout& layout, const std::stop_token& stop);

}  // namespace nqueens::search
