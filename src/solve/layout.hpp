#pragma once

#include <span>
#include <vector>

#include <nqueens/board.hpp>

#include "board/residual.hpp"

namespace nqueens::solving {

// Open squares and the lines through them, both numbered from 0, so that the cost of a search
// depends on what is open and not on the board's width. No line may hold two queens. The lines
// below `required()`, rows first and then columns, must each hold one.
class Layout {
 public:
  struct Lines {
    int row;
    int column;
    int falling;
    int rising;
  };

  Layout(std::vector<Square> squares, std::span<const int> required_rows,
         std::span<const int> required_columns);
  // Squares are numbered row by row, from the left.
  explicit Layout(const Residual& residual);

  [[nodiscard]] int square_count() const { return static_cast<int>(squares_.size()); }
  [[nodiscard]] int line_count() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] int required() const { return required_; }
  [[nodiscard]] int required_rows() const { return required_rows_; }

  [[nodiscard]] Square square(int number) const { return squares_[number]; }
  // The four lines through each square.
  [[nodiscard]] std::span<const Lines> lines() const { return lines_; }
  [[nodiscard]] std::span<const int> squares_on(int line) const {
    return {members_.data() + starts_[line], members_.data() + starts_[line + 1]};
  }

 private:
  void gather_members(int line_count);

  std::vector<Square> squares_;
  int required_;
  int required_rows_;
  std::vector<Lines> lines_;
  std::vector<int> starts_;  // Where each line's squares begin in `members_`.
  std::vector<int> members_;
};

}  // namespace nqueens::solving
