#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <nqueens/number.hpp>

namespace nqueens::counting {

inline constexpr int kLargestBoard = 32;

// A set of the even, or of the odd, rows or columns. Bit i is line 2i, or 2i + 1.
using Lines = std::uint32_t;

inline constexpr int kEven = 0;
inline constexpr int kOdd = 1;

constexpr int line_count(int size, int parity) { return (size + 1 - parity) / 2; }
constexpr Lines all_lines(int size, int parity) { return (1U << line_count(size, parity)) - 1; }

// Ranks the lines of one parity from the middle outwards. A half turn of an even board keeps it.
constexpr int remoteness(int size, int line) {
  const int offset = 4 * line - 2 * (size - 1) - size % 2;
  return offset < 0 ? -offset : offset;
}

// The squares where a queen may stand: open[row][parity] is a set of that parity's columns.
struct OpenSquares {
  int size = 0;
  std::array<std::array<Lines, 2>, kLargestBoard> open = {};
};

constexpr OpenSquares empty_board(int size) {
  OpenSquares board{.size = size};
  for (int row = 0; row < size; ++row)
    board.open[row] = {all_lines(size, kEven), all_lines(size, kOdd)};
  return board;
}

// The lines of one kind whose queens stand on black squares, and what symmetry makes of that.
struct LineSet {
  Lines lines = 0;
  std::uint32_t key = 0;    // The same in every image of a board. Used to pick one image.
  std::uint32_t share = 1;  // A factor of the weight.
};

// Weights are in twelfths of a solution, because up to four tied images share one.
inline constexpr int kTwelfths = 12;

// What a solution with these line sets counts for. Of a board's images under rotation and
// reflection, the one whose even rows hold the greatest key counts for all.
constexpr std::uint32_t weight(const LineSet& even_rows, const LineSet& odd_rows,
                               const LineSet& even_columns, const LineSet& odd_columns) {
  const std::uint32_t key = even_rows.key;
  if (odd_rows.key > key || even_columns.key > key || odd_columns.key > key) return 0;
  const std::uint32_t whole = even_rows.share * even_columns.share;
  const int ties =
      int{odd_rows.key == key} + int{even_columns.key == key} + int{odd_columns.key == key};
  return ties == 0 ? whole : whole / (1 + ties);
}

// A piece of a count: the solutions whose four line sets come from these four lists. The sets in a
// list are all of one size, and in order of key.
struct Unit {
  OpenSquares board;
  std::vector<LineSet> even_rows;
  std::vector<LineSet> odd_rows;
  std::vector<LineSet> even_columns;
  std::vector<LineSet> odd_columns;
};

struct Tally {
  // The unit's solutions, each by its weight. Every kernel gives the same.
  Count twelfths = 0;
  // The effort: placements of one colour's queens, or for backtracking, whole boards.
  Count placements = 0;

  Tally& operator+=(const Tally& other) {
    twelfths += other.twelfths;
    placements += other.placements;
    return *this;
  }
};

}  // namespace nqueens::counting
