#include "kernel/sliced/closings.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nqueens::kernel {
namespace {

using Partial = Closings::Partial;

// Calls `visit(columns, both)` for each way to add a queen to each of two rows.
template <typename Visit>
void for_each_pair(const HalfRow& upper, const HalfRow& lower, Partial placed, const Visit& visit) {
  for (Lines firsts = placed.choices(upper); firsts != 0; firsts &= firsts - 1) {
    const auto first = static_cast<std::uint8_t>(std::countr_zero(firsts));
    const Partial one = placed.with(upper, first);
    for (Lines seconds = one.choices(lower); seconds != 0; seconds &= seconds - 1) {
      const auto second = static_cast<std::uint8_t>(std::countr_zero(seconds));
      visit(Closings::TwoColumns{first, second}, one.with(lower, second));
    }
  }
}

}  // namespace

bool Closings::list(std::span<const std::vector<HalfRow>> row_sets, const ColumnSets& sets,
                    std::size_t most_bytes) {
  sets_ = &sets;
  most_joins_ = most_bytes / sizeof(Join);
  trees_.clear();
  branches_.clear();
  tails_.clear();
  lower_pairs_.clear();
  joins_.clear();
  for (std::size_t set = 0; set < row_sets.size(); ++set) add_row_set(set, row_sets[set]);
  for (Tree& tree : trees_) {
    tree.root = branches_.size();
    add_branch(tree, 0, kBlank, {});
  }
  tails_.push_back(next_tail());
  return joins_.size() <= most_joins_;
}

void Closings::add_row_set(std::size_t row_set, std::vector<HalfRow> rows) {
  // Blank rows come first, where nothing is placed yet that could attack their square.
  while (rows.size() < kRowsInTail) rows.insert(rows.begin(), {.open = 1U << kBlank});
  const auto branching = std::span(rows).first(rows.size() - kRowsInTail);
  auto tree = std::ranges::find_if(trees_, [&](const Tree& other) {
    return std::equal(branching.begin(), branching.end(), other.rows.begin());
  });
  if (tree == trees_.end()) {
    tree = trees_.insert(tree, {.rows = {branching.begin(), branching.end()},
                                .branching_rows = static_cast<int>(branching.size())});
  }
  TailRows tail{row_set};
  for (int i = 0; i < kRowsInTail; ++i) {
    const HalfRow row = rows[branching.size() + i];
    tail.rows[i] = static_cast<int>(std::ranges::find(tree->rows, row) - tree->rows.begin());
    if (tail.rows[i] == std::ssize(tree->rows)) tree->rows.push_back(row);
  }
  tree->tails.push_back(tail);
}

// Adds the branch that has just placed a queen in `column`, unless no closing lies below it.
bool Closings::add_branch(const Tree& tree, int row, int column, Partial placed) {
  const std::size_t place = branches_.size();
  const std::size_t joins_before = joins_.size();
  Branch branch{.column = column, .first_tail = static_cast<std::uint32_t>(tails_.size())};
  branches_.emplace_back();
  if (row == tree.branching_rows) {
    for (const TailRows& last : tree.tails) add_tail(tree, last, placed);
  } else {
    for (Lines rest = placed.choices(tree.rows[row]); rest != 0; rest &= rest - 1) {
      const Partial next = placed.with(tree.rows[row], std::countr_zero(rest));
      if (!sets_->leads_anywhere(next.columns) || joins_.size() > most_joins_) continue;
      if (add_branch(tree, row + 1, std::countr_zero(rest), next)) ++branch.children;
    }
  }
  branch.descendants = static_cast<std::uint32_t>(branches_.size() - place - 1);
  branch.joins = static_cast<std::uint32_t>(joins_.size() - joins_before);
  branches_[place] = branch;
  if (branch.joins == 0 && row > 0) {
    branches_.pop_back();
    tails_.resize(branch.first_tail);
  }
  return branch.joins > 0;
}

void Closings::add_tail(const Tree& tree, const TailRows& last, Partial placed) {
  const auto row = [&](int i) -> const HalfRow& { return tree.rows[last.rows[i]]; };
  // Growing a long list step by step would copy it, and touch twice the memory.
  constexpr std::size_t kLong = 1 << 20;
  if (joins_.size() > kLong && most_joins_ < UINT32_MAX) joins_.reserve(most_joins_ + kLong);
  const Tail tail = tails_.emplace_back(next_tail());
  lower_queens_.clear();
  for_each_pair(row(2), row(3), placed, [&](TwoColumns pair, Partial both) {
    lower_pairs_.push_back(pair);
    lower_queens_.push_back({both.columns ^ placed.columns, both.diagonals ^ placed.diagonals});
  });
  for_each_pair(row(0), row(1), placed, [&](TwoColumns pair, Partial both) {
    if (sets_->leads_anywhere(both.columns)) add_joins(pair, both, lower_queens_);
  });
  if (joins_.size() == tail.first_join) lower_pairs_.resize(tail.first_lower_pair);
}

void Closings::add_joins(TwoColumns upper_pair, Partial placed, std::span<const Partial> lower) {
  std::array<std::uint8_t, kMostPairs + kPairsInJoin> fitting;
  std::array<std::uint16_t, kMostPairs + kPairsInJoin> cells;
  int count = 0;
  for (std::size_t pair = 0; pair < lower.size(); ++pair) {
    const Lines columns = placed.columns | lower[pair].columns;
    const Diagonals clashes =
        (placed.columns & lower[pair].columns) | (placed.diagonals & lower[pair].diagonals);
    const std::uint16_t cell = sets_->index(columns);
    fitting[count] = static_cast<std::uint8_t>(pair + 1);
    cells[count] = cell;
    count += int{clashes == 0} & int{cell != ColumnSets::kNowhere};
  }
  for (int spare = 0; spare < kPairsInJoin; ++spare) {
    fitting[count + spare] = 0;
    cells[count + spare] = static_cast<std::uint16_t>(sets_->wanted().size() + spare);
  }
  for (int first = 0; first < count; first += kPairsInJoin) {
    Join& join = joins_.emplace_back();
    join.upper_pair = upper_pair;
    std::copy_n(&fitting[first], kPairsInJoin, join.lower_pair.begin());
    std::copy_n(&cells[first], kPairsInJoin, join.cell.begin());
  }
}

Closings::Tail Closings::next_tail() const {
  return {static_cast<std::uint32_t>(lower_pairs_.size()),
          static_cast<std::uint32_t>(joins_.size())};
}

}  // namespace nqueens::kernel
