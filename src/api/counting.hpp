#pragma once

#include <nqueens/count.hpp>

#include "run/crew.hpp"
#include "run/problem.hpp"

// What the calls that count have in common.
namespace nqueens::api {

// Checks the options, and finds the workers that they ask for.
run::Crew crew_for(const run::Problem& problem, const CountOptions& options);

// The checked answer to what the options ask, from the sum of every unit's tally.
Count answer_from(const run::Problem& problem, Count twelfths, const CountOptions& options);

}  // namespace nqueens::api
