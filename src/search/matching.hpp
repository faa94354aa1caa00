#pragma once

#include <stop_token>

#include "search/layout.hpp"

namespace nqueens::search {

// Whether some k required rows have their open squares on fewer than k columns, or diagonals of
// one direction; or the same for required columns. Such a layout has no solution, and
// backtracking would take k! steps to find that out. Throws Stopped.
bool is_overcrowded(const Layout& layout, const std::stop_token& stop);

}  // namespace nqueens::search
