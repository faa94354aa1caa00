// A solution with half-turn symmetry is made of pairs of opposite queens, each pair of one colour,
// so the colour split works on it too, with half as many rows and columns to share out.
//
// A half turn pairs each line with the one as far from the centre on the other side, so here a
// line is named by that distance. The middle queen of an odd board is left out.
#include "count/symmetric.hpp"

#include <array>
#include <bit>
#include <numeric>
#include <vector>

namespace nqueens::counting {
namespace {

using Bits = std::uint64_t;

// The squares of one colour in the left or the right half of a row.
struct HalfRow {
  Bits open;
  int sum;         // Column c, from the centre, lies on the diagonals `sum + c`
  int difference;  // and `difference + c`, which are each bit numbers.
  bool swapped;    // The other half has the two directions the other way round.
};

// Diagonal d is held at bits kCentre + d and kCentre - d, so that one shift finds a half row's.
constexpr int kCentre = 32;

constexpr Bits both_sides(int bit) { return Bits{1} << bit | Bits{1} << (2 * kCentre - bit); }

// Tallies the placements of one colour's pairs of queens in some rows, by their columns.
class ColourTally {
 public:
  ColourTally(int size, Bits rows, int colour) : by_columns_(std::size_t{1} << size / 2) {
    const Bits all = by_columns_.size() - 1;
    for (; rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      const int sum = kCentre + row + 1 + size % 2;
      const auto open = [&](int parity) { return Bits{0x5555} << (parity & 1) & all; };
      rows_.push_back({HalfRow{open(row + colour), sum, kCentre - row, false},
                       HalfRow{open(row + colour + size + 1), sum, kCentre - row, true}});
    }
    // A queen on a long diagonal would attack its own partner.
    place(0, 0, {both_sides(kCentre), both_sides(kCentre)});
  }

  [[nodiscard]] const std::vector<std::uint64_t>& by_columns() const { return by_columns_; }

 private:
  void place(std::size_t row, Bits columns, std::array<Bits, 2> held) {
    if (row == rows_.size()) {
      ++by_columns_[columns];
      return;
    }
    for (const HalfRow& half : rows_[row]) {
      const Bits sums = held[half.swapped ? 1 : 0];
      const Bits differences = held[half.swapped ? 0 : 1];
      Bits safe = half.open & ~(columns | sums >> half.sum | differences >> half.difference);
      for (; safe != 0; safe &= safe - 1) {
        const int column = std::countr_zero(safe);
        if (row + 1 == rows_.size()) {
          ++by_columns_[columns | Bits{1} << column];
          continue;
        }
        const Bits a = sums | both_sides(half.sum + column);
        const Bits b = differences | both_sides(half.difference + column);
        place(row + 1, columns | Bits{1} << column,
              half.swapped ? std::array{b, a} : std::array{a, b});
      }
    }
  }

  std::vector<std::array<HalfRow, 2>> rows_;
  std::vector<std::uint64_t> by_columns_;
};

// The squared distances of a solution's diagonals from the two long ones add up to
// n(n^2 - 1) / 3. Too many pairs of one colour cannot crowd in that closely.
bool pairs_can_divide(int size, int black_pairs) {
  const auto least = [](int pairs, int first) {
    int sum = 0;
    for (int i = 0; i < pairs; ++i) sum += 2 * (first + 2 * i) * (first + 2 * i);
    return sum;
  };
  const int white_pairs = size / 2 - black_pairs;
  const int one_way = least(black_pairs, 2) + least(white_pairs, 1);
  const int other_way = size % 2 == 1 ? one_way : least(black_pairs, 1) + least(white_pairs, 2);
  return one_way + other_way <= size * (size * size - 1) / 3;
}

// On an odd board, white queens link lines of unlike parity, so they use as many of each.
bool white_rows_balance(Bits rows) {
  return std::popcount(rows & 0x5555) == std::popcount(rows & 0xAAAA);
}

// Four queens at a time: each square (a, b) takes the lines a and b in both directions.
std::uint64_t count_fours(int size, Bits free_lines, Bits diagonals) {
  if (free_lines == 0) return 1;
  const int a = std::countr_zero(free_lines);
  free_lines &= free_lines - 1;
  std::uint64_t count = 0;
  for (Bits rest = free_lines; rest != 0; rest &= rest - 1) {
    const int b = std::countr_zero(rest);
    const Bits taken = Bits{1} << (a + b + 1 + size % 2) | Bits{1} << (b - a);
    if ((diagonals & taken) != 0) continue;
    // The four queens can turn either way.
    count += 2 * count_fours(size, free_lines ^ Bits{1} << b, diagonals | taken);
  }
  return count;
}

}  // namespace

// On an even board a reflection swaps the colours, so the last row may be taken to be white.
std::uint64_t half_turn_units(int size) {
  return std::uint64_t{1} << (size / 2 - int{size % 2 == 0 && size > 0});
}

std::uint64_t count_half_turn_unit(int size, std::uint64_t unit, const parallel::StopCheck& stop) {
  stop.check();
  const Bits white_rows = ~unit & ((Bits{1} << size / 2) - 1);
  if (!pairs_can_divide(size, std::popcount(unit))) return 0;
  if (size % 2 == 1 && !white_rows_balance(white_rows)) return 0;
  const ColourTally black(size, unit, 0);
  const ColourTally white(size, white_rows, 1);
  // Reading the white tallies backwards pairs each column set with its complement.
  const std::uint64_t count =
      std::inner_product(black.by_columns().begin(), black.by_columns().end(),
                         white.by_columns().rbegin(), std::uint64_t{0});
  return size % 2 == 0 && size > 0 ? 2 * count : count;
}

std::uint64_t count_quarter_turn(int size) {
  return count_fours(size, (Bits{1} << size / 2) - 1, 0);
}

}  // namespace nqueens::counting
