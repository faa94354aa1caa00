#pragma once

#include <cstddef>
#include <cstdint>

#include <nqueens/solve.hpp>

namespace nqueens::solving {

// About 1.5 GB, once laid out and searched.
inline constexpr std::size_t kMostCoreSquares = std::size_t{1} << 24;

// Solves a puzzle whose given queens do not contradict it. Gives up if the part that needs a
// complete search has more than `most_squares` open. Throws Stopped.
SolveResult search_for_solution(const Puzzle& puzzle, std::uint64_t seed, const Control& control,
                                std::size_t most_squares = kMostCoreSquares);

}  // namespace nqueens::solving
