#include "kernel/opencl/jobs.hpp"

#include <algorithm>
#include <utility>

#include "kernel/device/device.hpp"
#include "kernel/quarter.hpp"

namespace nqueens::kernel::opencl {
namespace {

// A job with more queens of one colour could outlast a display's watchdog, unless it is sliced.
constexpr std::uint32_t kMostQueensUnsliced = 16;
constexpr std::uint32_t kSlices = 8;

Colour colour_of(const ColourUnit& unit, const std::array<LineSet, 2>& black_rows, bool is_white) {
  const int size = unit.board.size;
  Colour colour{.is_white = is_white ? 1U : 0U};
  for (const int column_parity : {kEven, kOdd}) {
    const int parity = is_white ? 1 - column_parity : column_parity;
    const Lines lines = black_rows[parity].lines ^ (is_white ? all_lines(size, parity) : 0);
    for (const HalfRow& row : half_rows(unit.board, lines, parity, column_parity)) {
      colour.rows[colour.queens++] = {row.open, static_cast<std::uint8_t>(16 * column_parity),
                                      static_cast<std::uint8_t>(row.rising),
                                      static_cast<std::uint8_t>(row.falling)};
    }
  }
  return colour;
}

}  // namespace

Jobs::Jobs(const ColourUnit& unit)
    : unit_(unit), cell_of_(all_lines(unit.board.size, kOdd) + 1, UINT16_MAX) {
  const std::vector<LineSet>& cells = unit.odd_columns;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cell_of_[cells[cell].lines] = static_cast<std::uint16_t>(cell);
  }
  for (const LineSet& columns : unit.even_columns) even_columns_.push_back(columns.lines);
  for (const LineSet& even_rows : unit.even_rows) {
    const auto tied = std::ranges::equal_range(cells, even_rows.key, {}, &LineSet::key);
    for (const LineSet& odd_rows : unit.odd_rows) {
      if (odd_rows.key > even_rows.key) continue;
      Pair pair{colour_of(unit, {even_rows, odd_rows}, true),
                colour_of(unit, {even_rows, odd_rows}, false),
                static_cast<std::uint32_t>(tied.begin() - cells.begin()),
                static_cast<std::uint32_t>(tied.end() - cells.begin())};
      if (pair.light.queens > pair.heavy.queens) std::swap(pair.light, pair.heavy);
      if (pair.heavy.queens > kMostQueensUnsliced) slices_ = kSlices;
      pairs_.push_back(pair);
      row_sets_.push_back({even_rows, odd_rows});
    }
  }
}

void Jobs::add_results(std::span<const Sums> results, Subtotals& subtotals) const {
  for (std::size_t job = 0; job < results.size(); ++job) {
    const std::size_t part = job / slices_;
    const auto& [even_rows, odd_rows] = row_sets_[part / even_columns_.size()];
    add_sums(results[job], even_rows, odd_rows, unit_.even_columns[part % even_columns_.size()],
             subtotals);
  }
}

}  // namespace nqueens::kernel::opencl
