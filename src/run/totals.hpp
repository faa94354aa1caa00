#pragma once

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/number.hpp>

// These throw SystemError for a total that cannot be right.
namespace nqueens::run {

// The number of solutions, from the sum of every unit's tally.
Count solutions_from(const Puzzle& puzzle, Count twelfths);

// The empty board's solutions up to rotation and reflection, from the number of them all.
Count unique_from(int size, Count all, const Control& control);

}  // namespace nqueens::run
