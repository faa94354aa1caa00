#include "solve/tight_lines.hpp"

#include <utility>

#include "board/order.hpp"
#include "solve/free_squares.hpp"

namespace nqueens::solving {

TightLines tight_lines_of(const Puzzle& puzzle, int most, const parallel::StopCheck& stop) {
  const auto [size, given, blocked] = in_reading_order(puzzle);
  // A given queen takes three squares of a line at most. This spares a huge board the scan.
  if (size - 3 * std::ssize(given) - std::ssize(blocked) > most) return {{}, {}, {{}, {}, {}}};

  const FreeSquares free(size, given, blocked);
  const std::vector<int> free_rows = free.rows.all();
  const std::vector<int> free_columns = free.columns.all();
  std::vector<Square> squares;
  const auto take_if_tight = [&](bool is_row, int line) {
    stop.check();
    const std::size_t before = squares.size();
    for (const int crossing : is_row ? free_columns : free_rows) {
      const Square square = is_row ? Square{line, crossing} : Square{crossing, line};
      if (free.is_open(square)) squares.push_back(square);
      if (squares.size() <= before + most) continue;
      squares.resize(before);
      return false;
    }
    return true;
  };
  std::vector<int> rows;
  std::vector<int> columns;
  for (const int row : free_rows) {
    if (take_if_tight(true, row)) rows.push_back(row);
  }
  for (const int column : free_columns) {
    if (free.rows.count() <= most || take_if_tight(false, column)) columns.push_back(column);
  }
  Layout layout(in_reading_order(std::move(squares)), rows, columns);
  return {std::move(rows), std::move(columns), std::move(layout)};
}

}  // namespace nqueens::solving
