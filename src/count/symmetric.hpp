#pragma once

#include <cstdint>

#include "parallel/stop_check.hpp"

// The solutions of an empty board that a rotation leaves as they are. No reflection does that to
// a board larger than one square.
namespace nqueens::counting {

// Those with half-turn symmetry are counted by a colour split of their own, in numbered units.
std::uint64_t half_turn_units(int size);
std::uint64_t count_half_turn_unit(int size, std::uint64_t unit, const parallel::StopCheck& stop);

std::uint64_t count_quarter_turn(int size);

}  // namespace nqueens::counting
