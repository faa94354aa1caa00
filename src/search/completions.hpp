#pragma once

#include <stop_token>

#include <nqueens/number.hpp>

#include "board/residual.hpp"

namespace nqueens::search {

// Counts solutions one by one, on this thread. The cost follows the open squares and not the
// board's width, so it suits sparse boards. Throws Stopped.
Count count_completions(const Residual& residual, const std::stop_token& stop);

}  // namespace nqueens::search
