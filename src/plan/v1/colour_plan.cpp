#include "plan/v1/colour_plan.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <utility>

namespace nqueens::plan::v1 {
namespace {

// The row sets in a unit differ only in this many outer rows. More lets them share more of the
// search; fewer keeps a unit short, and its lists small.
int outer_rows(int size) { return size >= 22 ? 5 : std::clamp(line_count(size, kEven) - 3, 0, 6); }

// Even-column sets are dealt out to units in runs of this many.
constexpr std::size_t kColumnSetsInUnit = 256;

std::span<const LineSet> up_to_key(std::span<const LineSet> sets, std::uint32_t key) {
  return {sets.begin(), std::ranges::upper_bound(sets, key, {}, &LineSet::key)};
}

std::size_t column_runs(const Family& family, std::uint32_t key) {
  return (up_to_key(family.even_columns, key).size() + kColumnSetsInUnit - 1) / kColumnSetsInUnit;
}

// Gathers the sets with the same middle rows. Groups are in order of size, then of least key.
std::vector<std::vector<LineSet>> groups_of(std::span<const LineSet> sets, int size, int parity) {
  std::map<Lines, std::vector<LineSet>> by_middle;
  for (const LineSet& set : sets) {
    by_middle[pattern_of(set.lines, size, parity) >> outer_rows(size)].push_back(set);
  }
  std::vector<std::vector<LineSet>> groups;
  groups.reserve(by_middle.size());
  for (auto& [middle, group] : by_middle) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, {}, [](const std::vector<LineSet>& group) {
    return std::pair(group.size(), group.front().key);
  });
  return groups;
}

struct Range {
  std::size_t first;
  std::size_t end;
};

std::vector<Range> ranges_of_one_size(const std::vector<std::vector<LineSet>>& groups) {
  std::vector<Range> ranges;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (i == 0 || groups[i].size() != groups[i - 1].size()) ranges.push_back({i, i});
    ++ranges.back().end;
  }
  return ranges;
}

// A given queen's square is the only open one in its row.
OpenSquares open_squares(const Puzzle& puzzle, const Residual& residual) {
  OpenSquares board{.size = puzzle.size};
  const auto open = [&](int row, int column) { board.open[row][column % 2] |= 1U << column / 2; };
  for (const Square queen : puzzle.queens) open(queen.row, queen.column);
  for (std::size_t i = 0; i < residual.rows.size(); ++i) {
    for (std::uint64_t rest = residual.open[i]; rest != 0; rest &= rest - 1) {
      open(residual.rows[i], residual.columns[std::countr_zero(rest)]);
    }
  }
  return board;
}

}  // namespace

ColourPlan::ColourPlan(const Puzzle& puzzle, const Residual& residual)
    : Plan(puzzle), board_(open_squares(puzzle, residual)) {
  for (Family& family : families_of(board_)) {
    auto even_groups = groups_of(family.even_rows, board_.size, kEven);
    auto odd_groups = groups_of(family.odd_rows, board_.size, kOdd);
    families_.push_back({std::move(family), std::move(even_groups), std::move(odd_groups)});
    add_bands(families_.size() - 1);
  }
}

// Units of like cost get neighbouring numbers, so that taking every M-th makes parts level.
void ColourPlan::add_bands(std::size_t family) {
  const Grouped& grouped = families_[family];
  const std::size_t runs = column_runs(grouped.sets, UINT32_MAX);
  for (const Range odd : ranges_of_one_size(grouped.odd_groups)) {
    for (const Range even : ranges_of_one_size(grouped.even_groups)) {
      for (std::size_t run = 0; run < runs; ++run) {
        for (std::size_t group = even.first; group < even.end; ++group) {
          add_band({size_, family, group, run, odd.first}, odd.end);
        }
      }
    }
  }
}

void ColourPlan::add_band(const Band& band, std::size_t end_of_odd_groups) {
  const auto& [sets, even_groups, odd_groups] = families_[band.family];
  const std::uint32_t key = even_groups[band.even_group].back().key;
  if (band.run >= column_runs(sets, key) || up_to_key(sets.odd_columns, key).empty()) return;
  const auto first = odd_groups.begin() + band.first_odd_group;
  const auto end = std::partition_point(first, odd_groups.begin() + end_of_odd_groups,
                                        [&](const Group& odd) { return odd.front().key <= key; });
  if (end == first) return;
  bands_.push_back(band);
  size_ += end - first;
}

std::uint64_t ColourPlan::row_pairs() const {
  std::uint64_t pairs = 0;
  for (const Grouped& family : families_) {
    for (const LineSet& rows : family.sets.even_rows) {
      pairs += up_to_key(family.sets.odd_rows, rows.key).size();
    }
  }
  return pairs;
}

Unit ColourPlan::unit(std::uint64_t number) const {
  const Band& band = *std::prev(std::ranges::upper_bound(bands_, number, {}, &Band::first_unit));
  const auto& [sets, even_groups, odd_groups] = families_[band.family];
  const Group& even_rows = even_groups[band.even_group];
  const std::uint32_t key = even_rows.back().key;
  const auto odd_rows = up_to_key(odd_groups[band.first_odd_group + number - band.first_unit], key);
  const auto odd_columns = up_to_key(sets.odd_columns, key);
  auto even_columns = up_to_key(sets.even_columns, key).subspan(band.run * kColumnSetsInUnit);
  even_columns = even_columns.first(std::min(even_columns.size(), kColumnSetsInUnit));
  return ColourUnit{board_,
                    even_rows,
                    {odd_rows.begin(), odd_rows.end()},
                    {even_columns.begin(), even_columns.end()},
                    {odd_columns.begin(), odd_columns.end()}};
}

}  // namespace nqueens::plan::v1
