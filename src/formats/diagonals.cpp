#include "formats/diagonals.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <set>

#include "formats/tokens.hpp"

namespace nqueens::formats {

Diagonal read_diagonal(Scanner& text) {
  Diagonal diagonal = {.number = 0, .is_sum = false, .where = text.position()};
  int items = 0;
  read_list(text, [&] {
    if (items++ == 0) {
      diagonal.number = read_number(text, 2 * kMaxSize);
    } else {
      diagonal.is_sum = read_number(text, 1) == 1;
    }
  });
  if (items != 2) text.fail(diagonal.where, "a diagonal is a number and a kind, 0 or 1");
  return diagonal;
}

void block_diagonals(const Scanner& text, std::span<const Diagonal> diagonals, Puzzle& puzzle) {
  const int last = puzzle.size - 1;
  std::array<std::set<int>, 2> numbers;
  std::array<std::size_t, 2> squares = {};
  for (const auto [number, is_sum, where] : diagonals) {
    if (number > 2 * last) {
      text.fail(where, fmt::format("diagonal {} is off a board of size {}", number, puzzle.size));
    }
    if (!numbers[is_sum].insert(number).second) continue;
    squares[is_sum] += puzzle.size - std::abs(number - last);
    require_few_blocked(text, where, squares[is_sum]);
  }
  for (const bool is_sum : {false, true}) {
    for (const int number : numbers[is_sum]) {
      for (int row = std::max(number - last, 0); row <= std::min(number, last); ++row) {
        const int column = is_sum ? number - row : last - (number - row);
        if (is_sum && numbers[0].contains(row - column + last)) continue;
        require_few_blocked(text, diagonals.back().where, puzzle.blocked.size() + 1);
        puzzle.blocked.push_back({row, column});
      }
    }
  }
}

}  // namespace nqueens::formats
