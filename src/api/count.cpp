#include <nqueens/count.hpp>
#include <nqueens/error.hpp>

#include "api/counting.hpp"
#include "run/cores.hpp"
#include "run/count_units.hpp"
#include "run/totals.hpp"

namespace nqueens {

static_assert(kMaxCountSize == counting::kLargestBoard);

run::Crew api::crew_for(const run::Problem& problem, const CountOptions& options) {
  if (options.unique && !problem.puzzle().is_empty()) {
    throw InputError(
        "unique solutions are counted on empty boards only: rotating or reflecting a solution of a "
        "puzzle need not give another");
  }
  run::Crew crew;
  crew.hire(run::thread_count(options.control), counting::find_kernel(options.kernel).make_counter);
  return crew;
}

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
