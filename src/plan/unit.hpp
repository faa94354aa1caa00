// What a plan hands to a kernel. Tallies in ledgers depend on these meanings, so a new plan may add
// a shape of unit here, but never change one.
#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "board/residual.hpp"

namespace nqueens::plan {

inline constexpr int kLargestBoard = 32;

// A set of the even, or of the odd, rows or columns. Bit i is line 2i, or 2i + 1.
using Lines = std::uint32_t;

inline constexpr int kEven = 0;
inline constexpr int kOdd = 1;

constexpr int line_count(int size, int parity) { return (size + 1 - parity) / 2; }
constexpr Lines all_lines(int size, int parity) { return (1U << line_count(size, parity)) - 1; }

// The squares where a queen may stand: open[row][parity] is a set of that parity's columns.
struct OpenSquares {
  int size = 0;
  std::array<std::array<Lines, 2>, kLargestBoard> open = {};
};

constexpr OpenSquares empty_board(int size) {
  OpenSquares board{.size = size};
  for (int row = 0; row < size; ++row) {
    board.open[row] = {all_lines(size, kEven), all_lines(size, kOdd)};
  }
  return board;
}

// The lines of one kind whose queens stand on black squares, and what symmetry makes of that.
struct LineSet {
  Lines lines = 0;
  std::uint32_t key = 0;    // Ranks a solution's four sets, to pick one of its images.
  std::uint32_t share = 1;  // A factor of the weight.
};

// Weights are in twelfths of a solution, because one, two, three or four images may share one.
inline constexpr int kTwelfths = 12;

// What a solution with these line sets counts for. Of a board's images under rotation and
// reflection, those whose even rows hold the greatest key count for all. docs/symmetry.md shows why
// the weights add up.
constexpr std::uint32_t weight(const LineSet& even_rows, const LineSet& odd_rows,
                               const LineSet& even_columns, const LineSet& odd_columns) {
  const std::uint32_t key = even_rows.key;
  if (odd_rows.key > key || even_columns.key > key || odd_columns.key > key) return 0;
  const std::uint32_t whole = even_rows.share * even_columns.share;
  const int ties =
      int{odd_rows.key == key} + int{even_columns.key == key} + int{odd_columns.key == key};
  return ties == 0 ? whole : whole / (1 + ties);
}

// The solutions whose four line sets come from these four lists, each by its `weight`. The sets in
// a list are all of one size, and in order of key.
struct ColourUnit {
  OpenSquares board;
  std::vector<LineSet> even_rows;
  std::vector<LineSet> odd_rows;
  std::vector<LineSet> even_columns;
  std::vector<LineSet> odd_columns;
};

// A piece of a count. A Residual stands for all its solutions, each of weight kTwelfths.
using Unit = std::variant<ColourUnit, Residual>;

}  // namespace nqueens::plan
