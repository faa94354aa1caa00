#include "plan/v1/plans.hpp"

#include <optional>

#include "plan/v1/colour_plan.hpp"
#include "plan/v1/forecast.hpp"
#include "plan/v1/prefix_plan.hpp"

namespace nqueens::plan::v1 {
namespace {

std::unique_ptr<ColourPlan> colour_plan_if_possible(const Puzzle& puzzle,
                                                    const std::optional<Residual>& residual) {
  if (!residual || puzzle.size < 1 || puzzle.size > kLargestBoard) return nullptr;
  return std::make_unique<ColourPlan>(puzzle, *residual);
}

// The colour split pays for every pair of row sets, however few solutions there are.
bool colour_split_wins(const ColourPlan& plan, const Residual& residual) {
  constexpr std::uint64_t kTooFewPairsToMatter = 1000;
  constexpr Count kNodesThatPairCosts = 64;
  return plan.puzzle().is_empty() || plan.row_pairs() <= kTooFewPairsToMatter ||
         forecast(residual).nodes > plan.row_pairs() * kNodesThatPairCosts;
}

}  // namespace

// The choice is frozen too, because the parts of one count each make it for themselves.
std::unique_ptr<Plan> choose(const Puzzle& puzzle) {
  const std::optional<Residual> residual = residual_of(puzzle);
  std::unique_ptr<ColourPlan> by_colour = colour_plan_if_possible(puzzle, residual);
  if (by_colour && colour_split_wins(*by_colour, *residual)) return by_colour;
  return std::make_unique<PrefixPlan>(puzzle, residual);
}

std::unique_ptr<Plan> named(std::string_view name, const Puzzle& puzzle) {
  if (name == ColourPlan::kName) return colour_plan_if_possible(puzzle, residual_of(puzzle));
  if (name == PrefixPlan::kName) return std::make_unique<PrefixPlan>(puzzle, residual_of(puzzle));
  return nullptr;
}

}  // namespace nqueens::plan::v1
