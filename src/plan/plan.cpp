// The only file that knows which plans there are.
#include "plan/plan.hpp"

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "plan/v1/plans.hpp"
#include "plan/v1/prefix_plan.hpp"

namespace nqueens::plan {
namespace {

Puzzle within_limits(const Puzzle& puzzle) {
  if (puzzle.size > kLargestBoard && puzzle.is_empty()) {
    throw InputError(formatted("N = {} is past the limit for counting an empty board, which is {}",
                               puzzle.size, kLargestBoard));
  }
  return in_reading_order(puzzle);
}

}  // namespace

std::unique_ptr<Plan> choose(const Puzzle& puzzle) { return v1::choose(within_limits(puzzle)); }

std::unique_ptr<Plan> choose_for_refuted(const Puzzle& puzzle) {
  // The usual choice stands if it can, so that parts from any release agree.
  constexpr std::uint64_t kFewUnits = 1 << 16;
  std::unique_ptr<Plan> usual = choose(puzzle);
  return usual->units() <= kFewUnits ? std::move(usual) : named(v1::PrefixPlan::kName, puzzle);
}

std::unique_ptr<Plan> named(std::string_view name, const Puzzle& puzzle) {
  return v1::named(name, within_limits(puzzle));
}

}  // namespace nqueens::plan
