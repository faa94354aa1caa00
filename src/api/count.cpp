#include <nqueens/count.hpp>

#include "api/counting.hpp"
#include "run/count_units.hpp"
#include "run/totals.hpp"

namespace nqueens {

static_assert(kMaxCountSize == counting::kLargestBoard);

Count api::answer_from(const run::Problem& problem, Count twelfths, const CountOptions& options) {
  const Count all = run::solutions_from(problem.puzzle(), twelfths);
  return options.unique ? run::unique_from(problem.puzzle().size, all, options.control) : all;
}

Count count(const Puzzle& puzzle, const CountOptions& options) {
  const run::Problem problem(puzzle);
  run::Crew crew = api::crew_for(problem, options);
  return api::answer_from(problem, run::count_units(problem, {}, crew, options.control), options);
}

}  // namespace nqueens
