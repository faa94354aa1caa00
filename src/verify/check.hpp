#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nqueens/check.hpp>
#include <nqueens/language.hpp>

#include "parallel/stop_check.hpp"

namespace nqueens::verify {

// The public calls of these names, in a given language. A Solution may be so large that checking it
// must be able to throw Stopped.
std::optional<std::string> find_contradiction(const Puzzle& puzzle, int base, Language language);
std::vector<std::string> find_faults(const Board& board, const Puzzle& puzzle,
                                     const CheckOptions& options, Language language);
std::vector<std::string> find_faults(const Solution& board, const Puzzle& puzzle,
                                     const CheckOptions& options, Language language,
                                     const parallel::StopCheck& stop = {});

// For a board that the library made. Throws SystemError if it has a fault.
void require_solution(const Solution& board, const Puzzle& puzzle, const parallel::StopCheck& stop);

}  // namespace nqueens::verify
