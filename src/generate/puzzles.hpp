#pragma once

#include <functional>

#include <nqueens/generate.hpp>

#include "board/random.hpp"
#include "parallel/stop_check.hpp"

// Two ways to puzzles with one solution and no clue to spare. Both throw Stopped. They use `clues`
// and `difficulty`, but may give a puzzle that is easier or lacks one of `both` kinds of clue.
namespace nqueens::generating {

// The size must have a solution.
GeneratedPuzzle random_puzzle_for(int size, const GenerateOptions& options, Random& random,
                                  const parallel::StopCheck& stop);

// Visits each with this solution once, until `visit` returns false. Returns whether it never did.
bool visit_every_puzzle(Columns solution, const GenerateOptions& options,
                        const PuzzleVisitor& visit, const parallel::StopCheck& stop);

}  // namespace nqueens::generating
