#pragma once

#include <vector>

#include <nqueens/control.hpp>
#include <nqueens/number.hpp>

#include "list/subtree.hpp"

namespace nqueens::listing {

// What is left to list.
struct Remainder {
  std::vector<Subtree> subtrees;  // In order.
  Count still_to_skip = 0;        // Few enough to list and throw away.
};

// Passes over about the first `skip` solutions of a puzzle by counting them. Throws Stopped.
Remainder skip_by_counting(const Puzzle& puzzle, const Residual& residual, Count skip,
                           const Control& control);

}  // namespace nqueens::listing
