#pragma once

#include <vector>

#include <nqueens/board.hpp>

#include "list/subtree.hpp"

namespace nqueens::listing {

// Whether no rotation or reflection of a solution comes before it. The size is at most 64.
bool is_least_image(Columns board);

// Subtrees of an empty board, in order, that hold all such solutions and few others.
std::vector<Subtree> least_image_candidates(const Residual& empty_board);

}  // namespace nqueens::listing
