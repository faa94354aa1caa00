#pragma once

#include <cstdint>
#include <vector>

#include "board/residual.hpp"
#include "count/family.hpp"

namespace nqueens::counting {

// The puzzle's board, on which a given queen's square is the only open one in its row.
OpenSquares open_squares(const Puzzle& puzzle, const Residual& residual);

// Cuts a count by the colour split into numbered units, whose tallies add up to twelve times
// the number of solutions. Ledgers store these numbers and tallies, so neither may ever change.
class ColourPlan {
 public:
  // The size is from 1 to kLargestBoard. Symmetry is used if no square is closed.
  explicit ColourPlan(const OpenSquares& board);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  // The pairs of row sets in all units. Each costs time, even if it holds no solution.
  [[nodiscard]] std::uint64_t row_pairs() const;
  [[nodiscard]] Unit unit(std::uint64_t number) const;

 private:
  // Row sets that differ only in their outer rows.
  using Group = std::vector<LineSet>;

  struct Grouped {
    Family sets;
    std::vector<Group> even_groups;
    std::vector<Group> odd_groups;
  };

  // Consecutive units that have one group of even rows and one run of even-column sets, and take
  // groups of odd rows in turn.
  struct Band {
    std::uint64_t first_unit;
    std::size_t family;
    std::size_t even_group;
    std::size_t run;
    std::size_t first_odd_group;
  };

  void add_bands(std::size_t family);
  void add_band(const Band& band, std::size_t end_of_odd_groups);

  OpenSquares board_;
  std::vector<Grouped> families_;
  std::vector<Band> bands_;
  std::uint64_t size_ = 0;
};

}  // namespace nqueens::counting
