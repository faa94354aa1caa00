#pragma once

#include "parallel/stop_check.hpp"
#include "solve/layout.hpp"

namespace nqueens::solving {

// Whether some k required rows have their open squares on fewer than k columns, or diagonals of
// one direction; or the same for required columns. Such a layout has no solution, and
// backtracking would take k! steps to find that out. Throws Stopped.
bool is_overcrowded(const Layout& layout, const parallel::StopCheck& stop);

}  // namespace nqueens::solving
