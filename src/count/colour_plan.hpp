#pragma once

#include <cstdint>
#include <vector>

#include "board/residual.hpp"
#include "count/unit.hpp"

namespace nqueens::counting {

OpenSquares empty_board(int size);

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
  // The line sets for one number of black queens in even rows.
  struct Family {
    std::vector<LineSet> even_rows;
    std::vector<LineSet> odd_rows;
    std::vector<LineSet> even_columns;
    std::vector<LineSet> odd_columns;
  };

  // Consecutive units that have the same even-row sets, and take the odd-row sets in turn.
  struct Band {
    std::uint64_t first_unit;
    std::size_t family;
    std::size_t first_even_rows;
  };

  [[nodiscard]] Family family_of(int black_in_even_rows) const;
  void add(Family family);

  OpenSquares board_;
  bool symmetric_;
  std::size_t side_;
  std::vector<Family> families_;
  std::vector<Band> bands_;
  std::uint64_t size_ = 0;
};

}  // namespace nqueens::counting
