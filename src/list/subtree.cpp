#include "list/subtree.hpp"

#include <algorithm>
#include <bit>

namespace nqueens::listing {

int Subtree::child_count() const { return std::popcount(rest.open.front()); }

Subtree Subtree::first_child() const {
  const int index = std::countr_zero(rest.open.front());
  const Square queen = {rest.rows.front(), rest.columns[index]};
  Subtree child = *this;
  child.prefix.push_back(queen);
  auto& [size, rows, columns, open] = child.rest;
  rows.erase(rows.begin());
  open.erase(open.begin());
  columns.erase(columns.begin() + index);

  const std::uint64_t to_the_left = (std::uint64_t{1} << index) - 1;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    open[i] = (open[i] & to_the_left) | (open[i] >> 1 & ~to_the_left);
    const int distance = rows[i] - queen.row;
    for (const int attacked : {queen.column - distance, queen.column + distance}) {
      const auto found = std::ranges::lower_bound(columns, attacked);
      if (found == columns.end() || *found != attacked) continue;
      open[i] &= ~(std::uint64_t{1} << (found - columns.begin()));
    }
  }
  return child;
}

std::uint64_t Subtree::drop_children(int count) {
  std::uint64_t& open = rest.open.front();
  const std::uint64_t before = open;
  for (; count > 0; --count) open &= open - 1;
  return before ^ open;
}

}  // namespace nqueens::listing
