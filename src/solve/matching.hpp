#pragma once

#include <optional>
#include <vector>

#include "parallel/stop_check.hpp"
#include "solve/layout.hpp"

namespace nqueens::solving {

using LineKind = int Layout::Lines::*;

// Some k required rows, or columns, whose open squares lie on only k - 1 lines of another kind.
// This is a breach of Hall's condition.
struct Overcrowding {
  std::vector<int> lines;
  LineKind crossing;
};

// A layout with one has no solution, and backtracking would take k! steps to find that out.
// Throws Stopped.
std::optional<Overcrowding> find_overcrowding(const Layout& layout,
                                              const parallel::StopCheck& stop);

}  // namespace nqueens::solving
