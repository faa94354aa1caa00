#pragma once

#include <functional>
#include <span>
#include <vector>

#include <nqueens/control.hpp>

#include "search/endgame.hpp"
#include "search/subtree.hpp"

namespace nqueens::run {

// Takes the next solutions, which all lie in `piece`. Returns whether to go on.
using ListingSink =
    std::function<bool(const search::Subtree& piece, std::span<const search::Ending> endings)>;

// Lists subtrees on other threads, which run only a bounded way ahead of the sink. The sink runs
// on this thread, and so does `tick`, several times a second. Throws Stopped.
void list_in_order(const std::vector<search::Subtree>& subtrees, const Control& control,
                   const ListingSink& sink, const std::function<void()>& tick);

}  // namespace nqueens::run
