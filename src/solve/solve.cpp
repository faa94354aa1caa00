#include <nqueens/check.hpp>
#include <nqueens/error.hpp>
#include <nqueens/solve.hpp>

#include "parallel/workers.hpp"
#include "solve/construction.hpp"
#include "solve/limits.hpp"
#include "solve/search.hpp"
#include "verify/check.hpp"

namespace nqueens::solving {
namespace {

SolveResult solve_unchecked(const Puzzle& puzzle, const SolveOptions& options) {
  if (puzzle.is_empty() && !options.seed && puzzle.size >= 4) {
    return {Outcome::found, Solution(puzzle.size, constructed_column)};
  }
  if (!puzzle.queens.empty() && find_contradiction(puzzle)) return {Outcome::impossible};
  return search_for_solution(puzzle, options.seed.value_or(0), options.control);
}

SolveResult solve_and_check(const Puzzle& puzzle, const SolveOptions& options) {
  SolveResult result = solve_unchecked(puzzle, options);
  if (result.outcome != Outcome::found) return result;
  verify::require_solution(result.solution, puzzle, parallel::StopCheck(options.control.stop));
  return result;
}

}  // namespace
}  // namespace nqueens::solving

namespace nqueens {

SolveResult solve(const Puzzle& puzzle, const SolveOptions& options) {
  solving::require_within_limits(puzzle);
  parallel::thread_count(options.control);  // Refuses a bad number even if no threads are needed.
  try {
    return solving::solve_and_check(puzzle, options);
  } catch (const Stopped&) {
    return {Outcome::gave_up};
  }
}

}  // namespace nqueens
