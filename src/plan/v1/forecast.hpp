#pragma once

#include <nqueens/number.hpp>

#include "board/residual.hpp"

namespace nqueens::plan::v1 {

// The size of a backtracking search, roughly. Both figures stop at 2^100.
struct Forecast {
  Count nodes = 0;
  Count solutions = 0;
};

// Knuth's estimate from random descents. It gives the same on every machine.
Forecast forecast(const Residual& residual);

}  // namespace nqueens::plan::v1
