#pragma once

#include "board/random.hpp"
#include "estimate/guide.hpp"
#include "estimate/wide.hpp"
#include "parallel/stop_check.hpp"

namespace nqueens::estimating {

// So few rows are counted, not sampled.
inline constexpr int kRowsCounted = 12;

// A random number whose mean is the number of solutions. The guide must be tidy. Throws Stopped.
Wide walk(const Guide& start, Random& random, const parallel::StopCheck& stop);

}  // namespace nqueens::estimating
