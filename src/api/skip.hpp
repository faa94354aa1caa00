#pragma once

#include <vector>

#include <nqueens/control.hpp>
#include <nqueens/number.hpp>

#include "search/subtree.hpp"

namespace nqueens::api {

struct Landing {
  std::vector<search::Subtree> subtrees;  // In order.
  Count still_to_skip = 0;                // Few enough to list and throw away.
};

// Jumps over about the first `skip` solutions of a puzzle by counting them. Throws Stopped.
Landing jump(const Puzzle& puzzle, const Residual& residual, Count skip, const Control& control);

}  // namespace nqueens::api
