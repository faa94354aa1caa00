#include "count/sliced/closings.hpp"

#include <algorithm>
#include <utility>

namespace nqueens::counting {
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
  most_bunches_ = most_bytes / sizeof(Bunch);
  trees_.clear();
  branches_.clear();
  sprays_.clear();
  tips_.clear();
  bunches_.clear();
  for (std::size_t set = 0; set < row_sets.size(); ++set) add_row_set(set, row_sets[set]);
  for (Tree& tree : trees_) {
    tree.root = branches_.size();
    add_branch(tree, 0, kBlank, {});
  }
  sprays_.push_back(next_spray());
  return bunches_.size() <= most_bunches_;
}

void Closings::add_row_set(std::size_t row_set, std::vector<HalfRow> rows) {
  // Blank rows come first, where nothing is placed yet that could attack their square.
  while (rows.size() < kRowsInSpray) rows.insert(rows.begin(), {.open = 1U << kBlank});
  const auto branching = std::span(rows).first(rows.size() - kRowsInSpray);
  auto tree = std::ranges::find_if(trees_, [&](const Tree& other) {
    return std::equal(branching.begin(), branching.end(), other.rows.begin());
  });
  if (tree == trees_.end()) {
    tree = trees_.insert(tree, {.rows = {branching.begin(), branching.end()},
                                .branching_rows = static_cast<int>(branching.size())});
  }
  Ending ending{row_set};
  for (int i = 0; i < kRowsInSpray; ++i) {
    const HalfRow row = rows[branching.size() + i];
    ending.rows[i] = static_cast<int>(std::ranges::find(tree->rows, row) - tree->rows.begin());
    if (ending.rows[i] == std::ssize(tree->rows)) tree->rows.push_back(row);
  }
  tree->endings.push_back(ending);
}

// Adds the branch that has just placed a queen in `column`, unless no closing lies below it.
bool Closings::add_branch(const Tree& tree, int row, int column, Partial placed) {
  const std::size_t place = branches_.size();
  const std::size_t bunches_before = bunches_.size();
  Branch branch{.column = column, .first_spray = static_cast<std::uint32_t>(sprays_.size())};
  branches_.emplace_back();
  if (row == tree.branching_rows) {
    for (const Ending& ending : tree.endings) add_spray(tree, ending, placed);
  } else {
    for (Lines rest = placed.choices(tree.rows[row]); rest != 0; rest &= rest - 1) {
      const Partial next = placed.with(tree.rows[row], std::countr_zero(rest));
      if (!sets_->leads_anywhere(next.columns) || bunches_.size() > most_bunches_) continue;
      if (add_branch(tree, row + 1, std::countr_zero(rest), next)) ++branch.children;
    }
  }
  branch.descendants = static_cast<std::uint32_t>(branches_.size() - place - 1);
  branch.bunches = static_cast<std::uint32_t>(bunches_.size() - bunches_before);
  branches_[place] = branch;
  if (branch.bunches == 0 && row > 0) {
    branches_.pop_back();
    sprays_.resize(branch.first_spray);
  }
  return branch.bunches > 0;
}

void Closings::add_spray(const Tree& tree, const Ending& ending, Partial placed) {
  const auto row = [&](int i) -> const HalfRow& { return tree.rows[ending.rows[i]]; };
  // Growing a long list step by step would copy it, and touch twice the memory.
  constexpr std::size_t kLong = 1 << 20;
  if (bunches_.size() > kLong && most_bunches_ < UINT32_MAX)
    bunches_.reserve(most_bunches_ + kLong);
  const Spray spray = sprays_.emplace_back(next_spray());
  tip_queens_.clear();
  for_each_pair(row(2), row(3), placed, [&](TwoColumns tip, Partial both) {
    tips_.push_back(tip);
    tip_queens_.push_back({both.columns ^ placed.columns, both.diagonals ^ placed.diagonals});
  });
  for_each_pair(row(0), row(1), placed, [&](TwoColumns stem, Partial both) {
    if (sets_->leads_anywhere(both.columns)) add_bunches(stem, both, tip_queens_);
  });
  if (bunches_.size() == spray.first_bunch) tips_.resize(spray.first_tip);
}

void Closings::add_bunches(TwoColumns stem, Partial placed, std::span<const Partial> tips) {
  std::array<std::uint8_t, kMostTips + kTipsInBunch> fitting;
  std::array<std::uint16_t, kMostTips + kTipsInBunch> cells;
  int count = 0;
  for (std::size_t tip = 0; tip < tips.size(); ++tip) {
    const Lines columns = placed.columns | tips[tip].columns;
    const Diagonals clashes =
        (placed.columns & tips[tip].columns) | (placed.diagonals & tips[tip].diagonals);
    const std::uint16_t cell = sets_->index(columns);
    fitting[count] = static_cast<std::uint8_t>(tip + 1);
    cells[count] = cell;
    count += int{clashes == 0} & int{cell != ColumnSets::kNowhere};
  }
  for (int spare = 0; spare < kTipsInBunch; ++spare) {
    fitting[count + spare] = 0;
    cells[count + spare] = static_cast<std::uint16_t>(sets_->wanted().size() + spare);
  }
  for (int first = 0; first < count; first += kTipsInBunch) {
    Bunch& bunch = bunches_.emplace_back();
    bunch.stem = stem;
    std::copy_n(&fitting[first], kTipsInBunch, bunch.tip.begin());
    std::copy_n(&cells[first], kTipsInBunch, bunch.cell.begin());
  }
}

Closings::Spray Closings::next_spray() const {
  return {static_cast<std::uint32_t>(tips_.size()), static_cast<std::uint32_t>(bunches_.size())};
}

}  // namespace nqueens::counting
