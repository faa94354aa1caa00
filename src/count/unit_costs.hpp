#pragma once

#include <vector>

#include <nqueens/control.hpp>

#include "count/counters.hpp"
#include "plan/plan.hpp"

namespace nqueens::counting {

// What one unit costs.
struct Cost {
  double seconds = 0;
  double placements = 0;
};

// Times units in the order of a count, starting no more after `seconds`. Those of large boards
// take too long for that, so each is scaled up from a random piece. Throws Stopped if the first
// ones are still running long after.
std::vector<Cost> sample_costs(const plan::Plan& plan, double seconds, Counters& counters,
                               const Control& control);

}  // namespace nqueens::counting
