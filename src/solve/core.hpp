#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "parallel/stop_check.hpp"
#include "solve/free_squares.hpp"
#include "solve/layout.hpp"

namespace nqueens::solving {

// The tight rows and columns of a puzzle that may be too large to lay out whole. If no queens can
// fill the core, the puzzle has no solution. Calls throw Stopped.
class Core {
 public:
  // `stop` must outlive this.
  Core(FreeSquares free, std::size_t most_squares, const parallel::StopCheck& stop);

  // Adds the tightest of the lines through these squares, which must not be in the core, or every
  // line once the core is a good part of the puzzle. False if there is no room for any.
  bool grow(std::span<const Square> conflicts);

  [[nodiscard]] Layout layout() const;

 private:
  struct Line {
    bool is_row;
    int number;
    std::vector<Square> squares = {};
  };

  // False if the line has more than `most` open squares.
  bool find_squares(Line& line, std::size_t most) const;
  bool take_tightest(std::span<const Square> conflicts);
  void take_everything_if_it_fits();

  FreeSquares free_;
  std::size_t most_squares_;
  const parallel::StopCheck& stop_;
  std::vector<int> free_rows_;
  std::vector<int> free_columns_;
  std::vector<int> rows_;
  std::vector<int> columns_;
  std::vector<Square> squares_;  // Sorted.
};

}  // namespace nqueens::solving
