#include "count/recount.hpp"

#include <algorithm>
#include <array>

#include "verify/recount.hpp"

namespace nqueens::counting {
namespace {

using plan::ColourUnit;
using plan::LineSet;

bool has(const LineSet& set, int line) { return (set.lines >> line / 2 & 1) != 0; }

// One colour's rows, each with its open squares of that colour. In even columns those are only
// the columns that the colour is to take.
std::vector<verify::Choices> choices_of(const ColourUnit& unit,
                                        const std::array<LineSet, 2>& black_rows,
                                        const LineSet& black_even_columns, bool black) {
  std::vector<verify::Choices> rows;
  for (const int column_parity : {0, 1}) {
    for (int row = black ? column_parity : 1 - column_parity; row < unit.board.size; row += 2) {
      if (has(black_rows[row % 2], row) != black) continue;
      verify::Choices& choices = rows.emplace_back();
      for (int column = column_parity; column < unit.board.size; column += 2) {
        const bool is_open = (unit.board.open[row][column_parity] >> column / 2 & 1) != 0;
        if (is_open && (column_parity == 1 || has(black_even_columns, column) == black)) {
          choices.push_back({row, column});
        }
      }
    }
  }
  return rows;
}

Count recount_sets(const ColourUnit& unit, const std::array<LineSet, 2>& rows,
                   const LineSet& even_columns, const parallel::StopCheck& stop) {
  const std::uint32_t key = rows[0].key;
  if (std::max(rows[1].key, even_columns.key) > key) return 0;
  const int size = unit.board.size;
  const auto black =
      verify::tally_by_odd_columns(size, choices_of(unit, rows, even_columns, true), stop);
  const auto white =
      verify::tally_by_odd_columns(size, choices_of(unit, rows, even_columns, false), stop);
  Count twelfths = 0;
  for (const LineSet& odd_columns : unit.odd_columns) {
    if (odd_columns.key > key) continue;
    const auto ties =
        std::ranges::count(std::array{key, rows[1].key, even_columns.key, odd_columns.key}, key);
    twelfths += Count{black[odd_columns.lines]} * white[white.size() - 1 - odd_columns.lines] *
                (rows[0].share * even_columns.share / ties);
  }
  return twelfths;
}

}  // namespace

Count recount(const ColourUnit& unit, const parallel::StopCheck& stop) {
  Count twelfths = 0;
  for (const LineSet& even_rows : unit.even_rows) {
    for (const LineSet& odd_rows : unit.odd_rows) {
      for (const LineSet& even_columns : unit.even_columns) {
        twelfths += recount_sets(unit, {even_rows, odd_rows}, even_columns, stop);
      }
    }
  }
  return twelfths;
}

Count recount(const Residual& residual, const parallel::StopCheck& stop) {
  std::vector<verify::Choices> rows(residual.rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t j = 0; j < rows.size(); ++j) {
      if ((residual.open[i] >> j & 1) != 0)
        rows[i].push_back({residual.rows[i], residual.columns[j]});
    }
  }
  return Count{verify::count_choices(rows, stop)} * plan::kTwelfths;
}

Count recount(const plan::Plan& plan, std::uint64_t unit, const parallel::StopCheck& stop) {
  return std::visit([&](const auto& shape) { return recount(shape, stop); }, plan.unit(unit));
}

}  // namespace nqueens::counting
