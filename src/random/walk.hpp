#pragma once

#include "board/random.hpp"
#include "parallel/stop_check.hpp"
#include "random/guide.hpp"
#include "random/wide.hpp"

namespace nqueens::sampling {

// So few rows are counted, not sampled.
inline constexpr int kRowsCounted = 12;

// A random number whose mean is the number of solutions. The guide must be tidy. Throws Stopped.
Wide walk(const Guide& start, Random& random, const parallel::StopCheck& stop);

}  // namespace nqueens::sampling
