#pragma once

#include <cstddef>
#include <span>
#include <stop_token>
#include <vector>

#include "search/layout.hpp"
#include "search/vacancies.hpp"

namespace nqueens::search {

// The tight rows and columns of a puzzle that may be too large to lay out whole. If no queens can
// fill the core, the puzzle has no solution. Calls throw Stopped.
class Core {
 public:
  // About 1.5 GB, once laid out and searched.
  static constexpr std::size_t kMostSquares = std::size_t{1} << 24;

  Core(Vacancies vacancies, std::stop_token stop);

  // Adds the tightest of the lines through these squares, which must not be in the core, or every
  // line once the core is a good part of the puzzle. False if there is no room for any.
  bool grow(std::span<const Square> misfits);

  [[nodiscard]] Layout layout() const;

 private:
  struct Line {
    bool is_row;
    int number;
    std::vector<Square> squares = {};
  };

  // False if the line has more than `most` open squares.
  bool find_squares(Line& line, std::size_t most) const;
  bool take_tightest(std::span<const Square> misfits);
  void take_everything_if_it_fits();

  Vacancies vacancies_;
  std::stop_token stop_;
  std::vector<int> free_rows_;
  std::vector<int> free_columns_;
  std::vector<int> rows_;
  std::vector<int> columns_;
  std::vector<Square> squares_;  // Sorted.
};

}  // namespace nqueens::search
