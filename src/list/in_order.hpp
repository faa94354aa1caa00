#pragma once

#include <functional>
#include <span>
#include <vector>

#include "kernel/batch_search.hpp"
#include "list/subtree.hpp"
#include "parallel/stop_check.hpp"

namespace nqueens::listing {

// Takes the next solutions, which all lie in `piece`. Returns whether to go on.
using ListingSink =
    std::function<bool(const Subtree& piece, std::span<const kernel::PackedSolution> solutions)>;

// Gives the sink every solution of the subtrees, in order and on this thread. With several
// `threads`, those search only a bounded way ahead of it. Throws Stopped.
void list_in_order(const std::vector<Subtree>& subtrees, int threads, const ListingSink& sink,
                   const parallel::StopCheck& stop);

}  // namespace nqueens::listing
