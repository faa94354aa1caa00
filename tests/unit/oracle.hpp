#include <algorithm>
#include <cstdlib>
#include <vector>

#include <nqueens/board.hpp>

#pragma once

namespace nqueens {
namespace oracle {

inline bool attacks(Square a, Square b) {
  return a != b && (a.row == b.row || a.column == b.column ||
                    std::abs(a.row - b.row) == std::abs(a.column - b.column));
}

inline bool may_place(const Puzzle& puzzle, const std::vector<int>& columns, Square square) {
  for (int row = 0; row < square.row; ++row) {
    if (attacks({row, columns[row]}, square)) return false;
  }
  return std::ranges::count(puzzle.blocked, square) == 0 &&
         std::ranges::none_of(puzzle.queens, [&](Square given) { return attacks(given, square); });
}

inline void fill(const Puzzle& puzzle, std::vector<int>& columns,
                 std::vector<std::vector<int>>& found) {
  const int row = static_cast<int>(columns.size());
  if (row == puzzle.size) return found.push_back(columns);
  for (int column = 0; column < puzzle.size; ++column) {
    if (!may_place(puzzle, columns, {row, column})) continue;
    columns.push_back(column);
    fill(puzzle, columns, found);
    columns.pop_back();
  }
}

}  // namespace oracle

// Every solution in order, found in the plainest way. For small boards only.
inline std::vector<std::vector<int>> all_solutions(const Puzzle& puzzle) {
  std::vector<std::vector<int>> found;
  std::vector<int> columns;
  oracle::fill(puzzle, columns, found);
  return found;
}

}  // namespace nqueens
