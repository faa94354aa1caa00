#pragma once

#include <cstdint>
#include <stop_token>

#include "run/problem.hpp"

// A unit's tally by the plain counters. The plan says what the unit is; no kernel is involved.
namespace nqueens::run {

Count recount(const counting::Unit& unit, const std::stop_token& stop);
Count recount(const Problem& problem, std::uint64_t unit, const std::stop_token& stop);

}  // namespace nqueens::run
