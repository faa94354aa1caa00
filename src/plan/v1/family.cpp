// Lists the line sets, and gives each the key and the share that `weight` turns into a count by
// symmetry. The idea is that a rotation or a reflection only moves a solution's four sets to other
// places, so a key can follow each one, and we count just the images with the greatest key in the
// even rows. docs/symmetry.md has the argument for odd and for even boards, with examples.
#include "plan/v1/family.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace nqueens::plan::v1 {
namespace {

// The least sum of squares of `queens` different numbers of one parity.
int least_squares(int queens, int parity) {
  int sum = 0;
  for (int i = 0; i < queens; ++i) {
    const int distance = parity == kOdd ? i / 2 * 2 + 1 : (i + 1) / 2 * 2;
    sum += distance * distance;
  }
  return sum;
}

// In every solution, the squared distances of the queens' diagonals from the two long diagonals
// add up to n(n^2 - 1) / 3. Too many queens of one colour cannot crowd in that closely.
bool colours_can_divide(int size, int black) {
  const int white = size - black;
  const int falling = least_squares(black, kEven) + least_squares(white, kOdd);
  const int rising = least_squares(black, (size + 1) % 2) + least_squares(white, size % 2);
  return falling + rising <= size * (size * size - 1) / 3;
}

// Ranks the lines of one parity from the middle outwards. A half turn of an even board keeps it.
int remoteness(int size, int line) { return std::abs(4 * line - 2 * (size - 1) - size % 2); }

Lines reversed(Lines lines, int width) {
  Lines result = 0;
  for (int i = 0; i < width; ++i) result |= (lines >> i & 1) << (width - 1 - i);
  return result;
}

std::vector<LineSet> subsets(int width, int chosen) {
  std::vector<LineSet> sets;
  for (Lines lines = 0; lines < 1U << width; ++lines) {
    if (std::popcount(lines) == chosen) sets.push_back({.lines = lines});
  }
  return sets;
}

// On an odd board a reflection reverses the rows alone, or the columns alone.
void key_for_odd_board(std::vector<LineSet>& even_sets, int size) {
  for (LineSet& set : even_sets) {
    const Lines own = pattern_of(set.lines, size, kEven);
    const Lines mirrored = pattern_of(reversed(set.lines, line_count(size, kEven)), size, kEven);
    set.key = own + 1;
    set.share = own < mirrored ? 2 : own == mirrored ? 1 : 0;
  }
  std::erase_if(even_sets, [](const LineSet& set) { return set.share == 0; });
}

// On an even board the half turn swaps even and odd lines, and keeps their distance from the
// middle. A reflection swaps the colours, which stays within the family if they are level.
void key_for_even_board(std::vector<LineSet>& sets, int size, int parity) {
  for (LineSet& set : sets) {
    set.key = pattern_of(set.lines, size, parity);
    if (4 * std::popcount(set.lines) == size) {
      set.key = std::min(set.key, set.key ^ all_lines(size, parity));
    }
  }
}

// Drops the sets that would colour some line with a colour that has no open square in it.
void keep_possible(const OpenSquares& board, int parity, std::vector<LineSet>& rows,
                   std::vector<LineSet>& columns) {
  std::array<Lines, 2> rows_with{};  // Black, then white.
  std::array<Lines, 2> columns_with{};
  for (int row = 0; row < board.size; ++row) {
    const int colour = row % 2 ^ parity;
    columns_with[colour] |= board.open[row][parity];
    if (row % 2 != parity) continue;
    for (const int own : {0, 1}) {
      if (board.open[row][parity ^ own] != 0) rows_with[own] |= 1U << row / 2;
    }
  }
  const Lines all = all_lines(board.size, parity);
  for (const auto& [sets, with] :
       {std::pair(&rows, rows_with), std::pair(&columns, columns_with)}) {
    const Lines black = with[0];
    const Lines white = with[1];
    std::erase_if(*sets, [&](const LineSet& set) {
      return (set.lines & ~black) != 0 || (all & ~set.lines & ~white) != 0;
    });
  }
}

Family family_of(const OpenSquares& board, bool symmetric, int black_in_even_rows) {
  const int size = board.size;
  auto even = subsets(line_count(size, kEven), black_in_even_rows);
  auto odd = subsets(line_count(size, kOdd), black_in_even_rows - size % 2);
  if (symmetric && size % 2 == 1) key_for_odd_board(even, size);
  if (symmetric && size % 2 == 0) {
    key_for_even_board(even, size, kEven);
    key_for_even_board(odd, size, kOdd);
  }
  std::ranges::stable_sort(even, {}, &LineSet::key);
  std::ranges::stable_sort(odd, {}, &LineSet::key);

  Family family{even, odd, even, odd};
  keep_possible(board, kEven, family.even_rows, family.even_columns);
  keep_possible(board, kOdd, family.odd_rows, family.odd_columns);
  for (LineSet& rows : family.even_rows) {
    const int images = !symmetric ? 1 : size % 2 == 1 ? 2 : 8;
    rows.share *= kTwelfths * images;
    if (!symmetric) rows.key = 1;
  }
  if (symmetric && size % 2 == 0) {
    std::erase_if(family.even_rows, [&](const LineSet& rows) {
      return rows.key != pattern_of(rows.lines, size, kEven);
    });
  }
  return family;
}

}  // namespace

std::vector<Family> families_of(const OpenSquares& board) {
  const int size = board.size;
  const bool symmetric = board.open == empty_board(size).open;
  std::vector<Family> families;
  for (int black = size % 2; black <= line_count(size, kEven); ++black) {
    const bool mirrors_another = symmetric && size % 2 == 0 && 4 * black < size;
    if (mirrors_another || !colours_can_divide(size, 2 * black - size % 2)) continue;
    families.push_back(family_of(board, symmetric, black));
  }
  return families;
}

Lines pattern_of(Lines lines, int size, int parity) {
  // The outermost line that is left is always at one end or the other.
  int first = 0;
  int last = line_count(size, parity) - 1;
  Lines result = 0;
  for (int bit = 0; first <= last; ++bit) {
    const bool first_is_outer =
        remoteness(size, 2 * first + parity) > remoteness(size, 2 * last + parity);
    result |= (~lines >> (first_is_outer ? first++ : last--) & 1) << bit;
  }
  return result;
}

}  // namespace nqueens::plan::v1
