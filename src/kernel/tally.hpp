#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <nqueens/number.hpp>

#include "plan/unit.hpp"

namespace nqueens::kernel {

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

inline std::size_t parts_in(const plan::ColourUnit& unit) {
  return unit.even_rows.size() * unit.odd_rows.size() * unit.even_columns.size();
}

// A colour unit's tally in parts: one for each choice of even rows, odd rows and even columns, in
// the unit's own order with the columns changing fastest. Sets are known by their lines, so the
// pieces of a unit that was cut can add to it too.
class Subtotals {
 public:
  // The unit must outlive this.
  explicit Subtotals(const plan::ColourUnit& unit)
      : unit_(unit),
        even_rows_(places_of(unit.even_rows)),
        odd_rows_(places_of(unit.odd_rows)),
        even_columns_(places_of(unit.even_columns)),
        twelfths_(parts_in(unit)) {}

  void add(plan::Lines even_rows, plan::Lines odd_rows, plan::Lines even_columns, Tally tally) {
    const std::size_t rows = even_rows_[even_rows] * unit_.odd_rows.size() + odd_rows_[odd_rows];
    twelfths_[rows * unit_.even_columns.size() + even_columns_[even_columns]] += tally.twelfths;
    total_ += tally;
  }

  // Its placements are those that were passed to `add`.
  [[nodiscard]] Tally total() const { return total_; }
  [[nodiscard]] std::span<const Count> twelfths() const { return twelfths_; }

  // The unit that one of those is the tally of.
  [[nodiscard]] plan::ColourUnit part(std::size_t number) const {
    const std::size_t rows = number / unit_.even_columns.size();
    return {unit_.board,
            {unit_.even_rows[rows / unit_.odd_rows.size()]},
            {unit_.odd_rows[rows % unit_.odd_rows.size()]},
            {unit_.even_columns[number % unit_.even_columns.size()]},
            unit_.odd_columns};
  }

 private:
  using Places = std::vector<std::uint32_t>;

  [[nodiscard]] Places places_of(const std::vector<plan::LineSet>& sets) const {
    Places places(plan::all_lines(unit_.board.size, plan::kEven) + 1);
    for (std::uint32_t place = 0; const plan::LineSet& set : sets) places[set.lines] = place++;
    return places;
  }

  const plan::ColourUnit& unit_;
  Places even_rows_;
  Places odd_rows_;
  Places even_columns_;
  std::vector<Count> twelfths_;
  Tally total_;
};

}  // namespace nqueens::kernel
