// Version 1's two plans. This folder is frozen: ledgers depend on every number that it produces.
// docs/numbering.md defines them, and the tests hold the code to that page.
#pragma once

#include <memory>
#include <string_view>

#include "plan/plan.hpp"

namespace nqueens::plan::v1 {

// As in plan.hpp, for a puzzle whose squares are in reading order.
std::unique_ptr<Plan> choose(const Puzzle& puzzle);
std::unique_ptr<Plan> named(std::string_view name, const Puzzle& puzzle);

}  // namespace nqueens::plan::v1
