#pragma once

#include <cstdint>

#include <nqueens/number.hpp>

#include "parallel/stop_check.hpp"
#include "plan/plan.hpp"

// A unit's tally by the plain counters. The plan says what the unit is; no kernel is involved.
namespace nqueens::counting {

Count recount(const plan::ColourUnit& unit, const parallel::StopCheck& stop);
Count recount(const Residual& residual, const parallel::StopCheck& stop);
Count recount(const plan::Plan& plan, std::uint64_t unit, const parallel::StopCheck& stop);

}  // namespace nqueens::counting
