#include "kernel/device/example.hpp"

#include <algorithm>
#include <bit>
#include <variant>
#include <vector>

#include "plan/plan.hpp"

namespace nqueens::kernel {
namespace {

// Placements abound where the colours take turns from line to line.
int changes_in(const LineSet& set) { return std::popcount(set.lines ^ set.lines >> 1); }

}  // namespace

ColourUnit example_unit(int size, std::size_t row_sets, std::size_t column_sets) {
  constexpr std::uint64_t kCandidates = 16;
  const auto plan = choose({size});
  std::vector<ColourUnit> units;
  units.reserve(kCandidates);
  for (std::uint64_t i = 0; i < kCandidates; ++i) {
    units.push_back(std::get<ColourUnit>(plan->unit(i * plan->units() / kCandidates)));
  }
  ColourUnit unit = std::ranges::max(units, {}, [](const ColourUnit& candidate) {
    return parts_in(candidate) * changes_in(candidate.even_rows.back()) *
           changes_in(candidate.odd_rows.front());
  });
  // The last even rows have the greatest key, so all the rest has weight with them.
  unit.even_rows.erase(unit.even_rows.begin(),
                       unit.even_rows.end() - std::min(row_sets, unit.even_rows.size()));
  unit.odd_rows.resize(std::min(row_sets, unit.odd_rows.size()));
  // The first and last sets of columns are lopsided, and hold few placements.
  std::vector<LineSet>& columns = unit.even_columns;
  column_sets = std::min(column_sets, columns.size());
  columns.erase(columns.begin(), columns.begin() + (columns.size() - column_sets) / 2);
  columns.resize(column_sets);
  return unit;
}

}  // namespace nqueens::kernel
