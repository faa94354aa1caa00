#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/residual.hpp"
#include "solve/tight_lines.hpp"

namespace nqueens::estimating {

// What is open part of the way down a search, with a guess at each square's share of the solutions.
// Lines have the numbers of the puzzle's layout.
class Guide {
 public:
  // An open square of some row.
  struct Spot {
    int column;
    int falling;
    int rising;
  };

  // `whole` must hold every line of the puzzle, and outlive this.
  explicit Guide(const solving::TightLines& whole);

  // These four are as of the last `tidy`. A row is named by its place among those that are left.
  [[nodiscard]] int rows() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int squares() const { return starts_.back(); }
  [[nodiscard]] std::span<const Spot> spots_in(int row) const {
    return {spots_.data() + starts_[row], spots_.data() + starts_[row + 1]};
  }
  [[nodiscard]] Residual residual() const;

  // In proportion to the guess, within a row. It is 0 only for a square that is attacked.
  [[nodiscard]] float weight(const Spot& spot) const {
    return factors_[spot.column] * factors_[spot.falling] * factors_[spot.rising];
  }

  void place(int row, const Spot& spot);
  // Drops what the queens since the last call have taken. False if a row or column is left empty.
  bool tidy();
  // Improves the guess, at a cost in proportion to `squares`. The guide must be tidy.
  void refit();

 private:
  const solving::TightLines* whole_;
  std::vector<int> rows_;
  std::vector<int> starts_;  // Of each row's spots.
  std::vector<Spot> spots_;
  std::vector<float> factors_;  // For each line; 0 if it has a queen.
  std::vector<float> loads_;    // Scratch, for each line.
};

}  // namespace nqueens::estimating
