#include "solve/search.hpp"

#include <optional>
#include <utility>

#include "board/order.hpp"
#include "parallel/workers.hpp"
#include "solve/core.hpp"
#include "solve/portfolio.hpp"
#include "solve/swap_search.hpp"

namespace nqueens::solving {

// Local search tries first. The lines where it sticks join the core, which the complete search
// fills, and local search tries again on the rest. The core grows each time, so this ends.
SolveResult search_for_solution(const Puzzle& puzzle, std::uint64_t seed, const Control& control,
                                std::size_t most_squares) {
  const auto [size, given, blocked] = in_reading_order(puzzle);
  std::uint64_t dead_ends = 0;
  const parallel::StopCheck stop(control.stop, [&] {
    if (control.on_progress && dead_ends > 0) control.on_progress({.done = dead_ends});
  });
  Random random(seed);
  std::optional<Core> core;
  for (std::vector<Square> fixed = given;;) {
    Attempt attempt = fill_by_swaps(size, fixed, blocked, random, stop);
    if (attempt.conflicts.empty()) return {Outcome::found, Solution(std::move(attempt.columns))};

    if (!core) core.emplace(FreeSquares(size, given, blocked), most_squares, stop);
    if (!core->grow(attempt.conflicts)) return {Outcome::gave_up};
    const auto queens = run_portfolio(
        core->layout(), {random.next(), parallel::thread_count(control), &dead_ends}, stop);
    if (!queens) return {Outcome::impossible};
    fixed = given;
    fixed.insert(fixed.end(), queens->begin(), queens->end());
  }
}

}  // namespace nqueens::solving
