#pragma once

#include <nqueens/check.hpp>

#include "parallel/stop_check.hpp"

namespace nqueens::verify {

// For a board that the library made. Throws SystemError if it has a fault. The board may be so
// large that this must be able to throw Stopped.
void require_solution(const Solution& board, const Puzzle& puzzle, const parallel::StopCheck& stop);

}  // namespace nqueens::verify
