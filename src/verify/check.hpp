#pragma once

#include <string>
#include <vector>

#include <nqueens/check.hpp>
#include <nqueens/language.hpp>

#include "parallel/stop_check.hpp"

namespace nqueens::verify {

// The public `find_faults`, for a board so large that checking it must be able to throw Stopped.
std::vector<std::string> find_faults(const Solution& board, const Puzzle& puzzle,
                                     const CheckOptions& options, const parallel::StopCheck& stop);

// For a board that the library made. Throws SystemError if it has a fault.
void require_solution(const Solution& board, const Puzzle& puzzle, const parallel::StopCheck& stop);

// The public `find_faults`, in a given language.
std::vector<std::string> find_faults(const Board& board, const Puzzle& puzzle,
                                     const CheckOptions& options, Language language);

}  // namespace nqueens::verify
