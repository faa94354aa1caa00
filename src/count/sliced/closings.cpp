#include "count/sliced/closings.hpp"

#include <algorithm>

namespace nqueens::counting {
namespace {

constexpr Lines kBlankSquare = 1U << Closings::kBlank;

std::uint8_t lowest(Lines columns) { return static_cast<std::uint8_t>(std::countr_zero(columns)); }

}  // namespace

bool Closings::list(std::span<const HalfRow> rows, const ColumnSets& sets, std::size_t most_bytes) {
  const std::size_t blanks = kRowsInBunch - std::min<std::size_t>(kRowsInBunch, rows.size());
  rows_.assign(blanks, {.open = kBlankSquare});
  rows_.insert(rows_.end(), rows.begin(), rows.end());
  sets_ = &sets;
  most_bunches_ = most_bytes / sizeof(Bunch);
  branches_.clear();
  bunches_.clear();
  list_tips();
  add_branch(0, kBlank, {});
  return bunches_.size() <= most_bunches_;
}

// Blank rows come first, so nothing is placed yet that could attack their square.
Lines Closings::choices(int row, Partial placed) const {
  return rows_[row].safe_from(placed.columns, placed.diagonals);
}

Closings::Partial Closings::with(Partial placed, int row, int column) const {
  if (column == kBlank) return placed;
  return {placed.columns | 1U << column, placed.diagonals | rows_[row].diagonals(column)};
}

void Closings::list_tips() {
  const int row = branching_rows() + 2;
  tips_.clear();
  for (Lines first = choices(row, {}); first != 0; first &= first - 1) {
    const Partial placed = with({}, row, lowest(first));
    for (Lines second = choices(row + 1, placed); second != 0; second &= second - 1) {
      tip_at_[lowest(first)][lowest(second)] = static_cast<std::uint8_t>(tips_.size());
      tips_.push_back({lowest(first), lowest(second)});
    }
  }
}

// Adds the branch that has just placed a queen in `column`, unless no closing lies below it.
bool Closings::add_branch(int row, int column, Partial placed) {
  const std::size_t place = branches_.size();
  Branch branch{.column = column, .first_bunch = static_cast<std::uint32_t>(bunches_.size())};
  branches_.emplace_back();
  if (row == branching_rows()) {
    add_stems(placed);
  } else {
    for (Lines rest = choices(row, placed); rest != 0; rest &= rest - 1) {
      const Partial next = with(placed, row, lowest(rest));
      if (!sets_->leads_anywhere(next.columns) || bunches_.size() > most_bunches_) continue;
      if (add_branch(row + 1, lowest(rest), next)) ++branch.children;
    }
  }
  branch.descendants = static_cast<std::uint32_t>(branches_.size() - place - 1);
  branch.bunches = static_cast<std::uint32_t>(bunches_.size() - branch.first_bunch);
  branches_[place] = branch;
  if (branch.bunches == 0 && row > 0) branches_.pop_back();
  return branch.bunches > 0;
}

void Closings::add_stems(Partial placed) {
  const int row = branching_rows();
  for (Lines first = choices(row, placed); first != 0; first &= first - 1) {
    const Partial next = with(placed, row, lowest(first));
    for (Lines second = choices(row + 1, next); second != 0; second &= second - 1) {
      const Partial stem = with(next, row + 1, lowest(second));
      if (sets_->leads_anywhere(stem.columns)) add_bunches({lowest(first), lowest(second)}, stem);
    }
  }
}

void Closings::add_bunches(TwoColumns stem, Partial placed) {
  const int row = branching_rows() + 2;
  std::array<std::uint8_t, kMostTips + kTipsInBunch> tips;
  std::array<std::uint16_t, kMostTips + kTipsInBunch> cells;
  int count = 0;
  for (Lines first = choices(row, placed); first != 0; first &= first - 1) {
    const Partial next = with(placed, row, lowest(first));
    for (Lines second = choices(row + 1, next); second != 0; second &= second - 1) {
      const Lines columns = next.columns | (second & -second & ~kBlankSquare);
      tips[count] = tip_at_[lowest(first)][lowest(second)];
      cells[count] = sets_->index(columns);
      count += int{sets_->leads_anywhere(columns)};
    }
  }
  for (int spare = 0; spare < kTipsInBunch; ++spare) {
    tips[count + spare] = 0;
    cells[count + spare] = static_cast<std::uint16_t>(sets_->wanted().size() + spare);
  }
  for (int first = 0; first < count; first += kTipsInBunch) {
    Bunch& bunch = bunches_.emplace_back();
    bunch.stem = stem;
    std::copy_n(&tips[first], kTipsInBunch, bunch.tip.begin());
    std::copy_n(&cells[first], kTipsInBunch, bunch.cell.begin());
  }
}

}  // namespace nqueens::counting
