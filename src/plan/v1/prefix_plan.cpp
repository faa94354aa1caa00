#include "plan/v1/prefix_plan.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "plan/v1/forecast.hpp"

namespace nqueens::plan::v1 {

PrefixPlan::PrefixPlan(const Puzzle& puzzle, const std::optional<Residual>& residual)
    : Plan(puzzle) {
  if (!residual) return;
  residual_ = *residual;
  size_ = 1;
  // Units follow the solutions, not the nodes, because a hard proof that there are few solutions
  // gets longer each time it is cut.
  constexpr Count kSolutionsInUnit = 1 << 18;
  const Count wanted =
      std::clamp<Count>(forecast(residual_).solutions / kSolutionsInUnit, 64, 1 << 22);
  const auto choices = [&](std::size_t row) { return std::popcount(residual_.open[row]); };
  std::vector<std::size_t> rows(residual_.rows.size());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::stable_sort(rows, {}, choices);
  for (const std::size_t row : rows) {
    if (size_ >= wanted) break;
    fixed_rows_.push_back(row);
    size_ *= choices(row);
  }
}

Unit PrefixPlan::unit(std::uint64_t number) const {
  Residual unit = residual_;
  for (const std::size_t row : fixed_rows_) {
    std::uint64_t& open = unit.open[row];
    const int choices = std::popcount(open);
    for (auto skip = number % choices; skip > 0; --skip) open &= open - 1;
    open &= -open;
    number /= choices;
  }
  return unit;
}

}  // namespace nqueens::plan::v1
