#include "formats/read/diagonals.hpp"

#include <array>
#include <cstdlib>
#include <set>

#include "board/formatted.hpp"

namespace nqueens::formats {

void add_diagonals_of(const Item& list, std::vector<Diagonal>& diagonals) {
  for (int i = 0; i < list.count(); i += 2) {
    const int kind = list.list != 0 && i + 1 < list.count() ? list.values[i + 1] : -1;
    if (list.values[i] < 0 || (kind != 0 && kind != 1)) {
      throw Mistake{list.at, "a diagonal is a number and a kind, 0 or 1"};
    }
    diagonals.push_back({list.values[i], kind == 1, list.at});
  }
}

void block_diagonals(std::span<const Diagonal> diagonals, Puzzle& puzzle) {
  const int last = puzzle.size - 1;
  std::array<std::set<int>, 2> numbers;
  std::array<std::size_t, 2> squares = {};
  for (const auto [number, is_sum, where] : diagonals) {
    if (number > 2 * last) {
      throw Mistake{where, formatted("diagonal {} is off a board of size {}", number, puzzle.size)};
    }
    if (!numbers[is_sum].insert(number).second) continue;
    squares[is_sum] += puzzle.size - std::abs(number - last);
    require_few_blocked(where, squares[is_sum]);
  }
  for (const bool is_sum : {false, true}) {
    for (const int number : numbers[is_sum]) {
      for (int row = std::max(number - last, 0); row <= std::min(number, last); ++row) {
        const int column = is_sum ? number - row : last - (number - row);
        if (is_sum && numbers[0].contains(row - column + last)) continue;
        require_few_blocked(diagonals.back().where, puzzle.blocked.size() + 1);
        puzzle.blocked.push_back({row, column});
      }
    }
  }
}

}  // namespace nqueens::formats
