#pragma once

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/count.hpp>
#include <nqueens/number.hpp>

// These throw SystemError for a total that cannot be right.
namespace nqueens::counting {

// The number of solutions, from the sum of every unit's tally.
Count solutions_from(const Puzzle& puzzle, Count twelfths);

// The empty board's solutions up to rotation and reflection, from the number of them all.
Count unique_from(int size, Count all, const Control& control);

// One or the other, as the options ask.
Count answer_from(const Puzzle& puzzle, Count twelfths, const CountOptions& options);

}  // namespace nqueens::counting
