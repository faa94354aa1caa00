#include "count/colour_plan.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace nqueens::counting {
namespace {

// A unit has up to side x side pairs of row sets. More pairs share the cost of listing
// placements; fewer keep a unit short, and its lists small.
std::size_t side_for(int size) {
  if (size <= 19) return 16;
  if (size <= 21) return 8;
  if (size <= 24) return 4;
  return size <= 26 ? 2 : 1;
}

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
void keep_one_of_each_mirror_pair(std::vector<LineSet>& sets, int width) {
  std::erase_if(sets, [&](const LineSet& set) { return reversed(set.lines, width) < set.lines; });
  for (LineSet& set : sets) {
    set.key = set.lines + 1;
    set.share = reversed(set.lines, width) == set.lines ? 1 : 2;
  }
}

// On an even board the half turn makes odd lines even, in reverse. A reflection swaps the
// colours, which stays within the family only if they have equal numbers.
void key_for_even_board(std::vector<LineSet>& sets, int size, int parity) {
  for (LineSet& set : sets) {
    set.key = parity == kOdd ? reversed(set.lines, size / 2) : set.lines;
    if (4 * std::popcount(set.lines) == size) {
      set.key = std::min(set.key, set.key ^ all_lines(size, parity));
    }
  }
  std::ranges::stable_sort(sets, {}, &LineSet::key);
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

std::span<const LineSet> up_to_key(std::span<const LineSet> sets, std::uint32_t key) {
  return {sets.begin(), std::ranges::upper_bound(sets, key, {}, &LineSet::key)};
}

std::vector<LineSet> slice(std::span<const LineSet> sets, std::size_t first, std::size_t most) {
  sets = sets.subspan(first, std::min(most, sets.size() - first));
  return {sets.begin(), sets.end()};
}

}  // namespace

OpenSquares empty_board(int size) {
  OpenSquares board{.size = size};
  std::fill_n(board.open.begin(), size, std::array{all_lines(size, kEven), all_lines(size, kOdd)});
  return board;
}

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

ColourPlan::ColourPlan(const OpenSquares& board)
    : board_(board),
      symmetric_(board.open == empty_board(board.size).open),
      side_(side_for(board.size)) {
  const int size = board.size;
  for (int black = size % 2; black <= line_count(size, kEven); ++black) {
    const bool mirrors_another = symmetric_ && size % 2 == 0 && 4 * black < size;
    if (!mirrors_another && colours_can_divide(size, 2 * black - size % 2)) add(family_of(black));
  }
}

ColourPlan::Family ColourPlan::family_of(int black_in_even_rows) const {
  const int size = board_.size;
  auto even = subsets(line_count(size, kEven), black_in_even_rows);
  auto odd = subsets(line_count(size, kOdd), black_in_even_rows - size % 2);
  if (symmetric_ && size % 2 == 1) keep_one_of_each_mirror_pair(even, line_count(size, kEven));
  if (symmetric_ && size % 2 == 0) {
    key_for_even_board(even, size, kEven);
    key_for_even_board(odd, size, kOdd);
  }

  Family family{even, odd, even, odd};
  keep_possible(board_, kEven, family.even_rows, family.even_columns);
  keep_possible(board_, kOdd, family.odd_rows, family.odd_columns);
  for (LineSet& rows : family.even_rows) {
    const int images = !symmetric_ ? 1 : size % 2 == 1 ? 2 : 8;
    rows.share *= kTwelfths * images;
    if (!symmetric_) rows.key = 1;
  }
  if (symmetric_ && size % 2 == 0) {
    std::erase_if(family.even_rows, [](const LineSet& rows) { return rows.key != rows.lines; });
  }
  return family;
}

void ColourPlan::add(Family family) {
  if (family.even_columns.empty() || family.odd_columns.empty()) return;
  for (std::size_t first = 0; first < family.even_rows.size(); first += side_) {
    bands_.push_back({size_, families_.size(), first});
    const std::uint32_t key = slice(family.even_rows, first, side_).back().key;
    size_ += (up_to_key(family.odd_rows, key).size() + side_ - 1) / side_;
  }
  families_.push_back(std::move(family));
}

std::uint64_t ColourPlan::row_pairs() const {
  std::uint64_t pairs = 0;
  for (const Family& family : families_) {
    for (const LineSet& rows : family.even_rows)
      pairs += up_to_key(family.odd_rows, rows.key).size();
  }
  return pairs;
}

Unit ColourPlan::unit(std::uint64_t number) const {
  const Band& band = *std::prev(std::ranges::upper_bound(bands_, number, {}, &Band::first_unit));
  const Family& family = families_[band.family];
  Unit unit{.board = board_, .even_rows = slice(family.even_rows, band.first_even_rows, side_)};
  const std::uint32_t key = unit.even_rows.back().key;
  unit.odd_rows = slice(up_to_key(family.odd_rows, key), (number - band.first_unit) * side_, side_);
  unit.even_columns = slice(up_to_key(family.even_columns, key), 0, SIZE_MAX);
  unit.odd_columns = slice(up_to_key(family.odd_columns, key), 0, SIZE_MAX);
  return unit;
}

}  // namespace nqueens::counting
