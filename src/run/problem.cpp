#include "run/problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include <nqueens/error.hpp>

#include "count/forecast.hpp"
#include "search/completions.hpp"

namespace nqueens::run {
namespace {

// The colour split pays for every pair of row sets, however few solutions there are.
bool colour_split_wins(const counting::ColourPlan& plan, const Residual& residual) {
  constexpr std::uint64_t kTooFewPairsToMatter = 1000;
  constexpr Count kNodesThatPairCosts = 64;
  return plan.row_pairs() <= kTooFewPairsToMatter ||
         counting::forecast(residual).nodes > plan.row_pairs() * kNodesThatPairCosts;
}

}  // namespace

Puzzle tidied(Puzzle puzzle) {
  for (std::vector<Square>* squares : {&puzzle.queens, &puzzle.blocked}) {
    std::ranges::sort(*squares);
    squares->erase(std::unique(squares->begin(), squares->end()), squares->end());
  }
  return puzzle;
}

Problem::Problem(Puzzle puzzle, std::optional<Method> method) : puzzle_(tidied(std::move(puzzle))) {
  const bool fits_lanes = puzzle_.size <= counting::kLargestBoard;
  if (!fits_lanes && (puzzle_.is_empty() || method == Method::colour_split)) {
    throw InputError(
        fmt::format("N = {} is past the limit for counting an empty board, which is {}",
                    puzzle_.size, counting::kLargestBoard));
  }
  std::optional<Residual> residual = residual_of(puzzle_);
  if (!residual) return;
  if (fits_lanes && puzzle_.size > 0 && method != Method::prefixes) {
    colour_plan_.emplace(counting::open_squares(puzzle_, *residual));
    if (method || puzzle_.is_empty() || colour_split_wins(*colour_plan_, *residual)) return;
    colour_plan_.reset();
  }
  prefix_plan_.emplace(std::move(*residual));
}

std::uint64_t Problem::units() const {
  if (colour_plan_) return colour_plan_->size();
  return prefix_plan_ ? prefix_plan_->size() : 0;
}

counting::Tally Problem::count(std::uint64_t unit, counting::Counter& counter,
                               const std::stop_token& stop) const {
  if (colour_plan_) return counter.count(colour_plan_->unit(unit), stop);
  const Count solutions = search::count_completions(prefix_plan_->unit(unit), stop);
  return {.twelfths = solutions * counting::kTwelfths, .placements = solutions};
}

}  // namespace nqueens::run
