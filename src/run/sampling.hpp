#pragma once

#include <vector>

#include <nqueens/control.hpp>

#include "run/crew.hpp"
#include "run/problem.hpp"

namespace nqueens::run {

// What one unit costs.
struct Cost {
  double seconds = 0;
  double placements = 0;
};

// Times units in their scrambled order, starting no more after `seconds`. Those of large boards
// take too long for that, so each is scaled up from a random piece. Throws Stopped if the first
// ones are still running long after.
std::vector<Cost> sample_costs(const Problem& problem, double seconds, Crew& crew,
                               const Control& control);

}  // namespace nqueens::run
