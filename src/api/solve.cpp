#include <fmt/core.h>

#include <utility>

#include <nqueens/check.hpp>
#include <nqueens/error.hpp>
#include <nqueens/read.hpp>
#include <nqueens/solve.hpp>

#include "board/random.hpp"
#include "board/validate.hpp"
#include "run/cores.hpp"
#include "run/hunt.hpp"
#include "run/problem.hpp"
#include "search/construction.hpp"
#include "search/core.hpp"
#include "search/swapper.hpp"

namespace nqueens {
namespace {

constexpr int kMaxSizeWithQueens = 1'000'000;

void require_within_limits(const Puzzle& puzzle) {
  if (!puzzle.queens.empty() && puzzle.size > kMaxSizeWithQueens) {
    throw InputError(fmt::format("N = {} is past the limit of {} for a puzzle with given queens",
                                 puzzle.size, kMaxSizeWithQueens));
  }
  if (puzzle.blocked.size() > kMaxBlockedSquares) {
    throw InputError(fmt::format("{} blocked squares are past the limit of {}",
                                 puzzle.blocked.size(), kMaxBlockedSquares));
  }
}

// Local search tries first. The lines where it sticks join the core, which the complete search
// fills, and local search tries again on the rest. The core grows each time, so this ends.
SolveResult search_for_solution(const Puzzle& puzzle, std::uint64_t seed, const Control& control) {
  const auto [size, given, blocked] = run::tidied(puzzle);
  Random random(seed);
  std::optional<search::Core> core;
  for (std::vector<Square> fixed = given;;) {
    search::Attempt attempt = search::fill_by_swaps(size, fixed, blocked, random, control.stop);
    if (attempt.misfits.empty()) return {Outcome::found, Solution(std::move(attempt.columns))};

    if (!core) core.emplace(search::Vacancies(size, given, blocked), control.stop);
    if (!core->grow(attempt.misfits)) return {Outcome::gave_up};
    const auto queens = run::hunt(core->layout(), random.next(), control);
    if (!queens) return {Outcome::impossible};
    fixed = given;
    fixed.insert(fixed.end(), queens->begin(), queens->end());
  }
}

SolveResult solve_unchecked(const Puzzle& puzzle, const SolveOptions& options) {
  if (puzzle.is_empty() && !options.seed && puzzle.size >= 4) {
    return {Outcome::found, Solution(puzzle.size, search::constructed_column)};
  }
  if (!puzzle.queens.empty() && find_contradiction(puzzle)) return {Outcome::impossible};
  try {
    return search_for_solution(puzzle, options.seed.value_or(0), options.control);
  } catch (const Stopped&) {
    return {Outcome::gave_up};
  }
}

}  // namespace

SolveResult solve(const Puzzle& puzzle, const SolveOptions& options) {
  validate(puzzle);
  require_within_limits(puzzle);
  run::thread_count(options.control);  // Refuses a bad number even if no threads are needed.
  SolveResult result = solve_unchecked(puzzle, options);
  if (result.outcome != Outcome::found) return result;
  const std::vector<std::string> faults = find_faults(result.solution, puzzle);
  if (!faults.empty()) throw SystemError("the solver's board failed its check: " + faults.front());
  return result;
}

}  // namespace nqueens
