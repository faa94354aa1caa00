#include "board/residual.hpp"

#include <algorithm>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "board/validate.hpp"

namespace nqueens {
namespace {

// The lines of one direction that hold a given queen.
class TakenLines {
 public:
  TakenLines(std::span<const Square> queens, int (*line_of)(Square)) : line_of_(line_of) {
    for (const Square queen : queens) lines_.push_back(line_of(queen));
    std::ranges::sort(lines_);
  }

  [[nodiscard]] int count() const { return static_cast<int>(lines_.size()); }
  [[nodiscard]] bool clash() const { return std::ranges::adjacent_find(lines_) != lines_.end(); }
  [[nodiscard]] bool cover(Square square) const {
    return std::ranges::binary_search(lines_, line_of_(square));
  }

  [[nodiscard]] std::vector<int> others(int size) const {
    std::vector<int> free;
    auto taken = lines_.begin();
    for (int line = 0; line < size; ++line) {
      if (taken != lines_.end() && *taken == line) {
        ++taken;
      } else {
        free.push_back(line);
      }
    }
    return free;
  }

 private:
  int (*line_of_)(Square);
  std::vector<int> lines_;
};

std::optional<std::size_t> index_in(const std::vector<int>& lines, int line) {
  const auto found = std::ranges::lower_bound(lines, line);
  if (found == lines.end() || *found != line) return std::nullopt;
  return found - lines.begin();
}

}  // namespace

std::optional<Residual> residual_of(const Puzzle& puzzle) {
  validate(puzzle);
  const std::vector<Square> queens = in_reading_order(puzzle.queens);

  const TakenLines rows(queens, [](Square s) { return s.row; });
  const TakenLines columns(queens, [](Square s) { return s.column; });
  const TakenLines falling(queens, [](Square s) { return s.row - s.column; });
  const TakenLines rising(queens, [](Square s) { return s.row + s.column; });
  if (rows.clash() || columns.clash() || falling.clash() || rising.clash()) return std::nullopt;
  if (puzzle.size - rows.count() > kMaxOpenRows) {
    throw InputError(formatted("{} rows have no given queen, and the limit is {}",
                               puzzle.size - rows.count(), kMaxOpenRows));
  }

  Residual residual{puzzle.size, rows.others(puzzle.size), columns.others(puzzle.size), {}};
  for (const int row : residual.rows) {
    std::uint64_t& open = residual.open.emplace_back();
    for (std::size_t j = 0; j < residual.columns.size(); ++j) {
      const Square square{row, residual.columns[j]};
      if (!falling.cover(square) && !rising.cover(square)) open |= std::uint64_t{1} << j;
    }
  }
  for (const Square square : puzzle.blocked) {
    if (std::ranges::binary_search(queens, square)) return std::nullopt;
    const auto i = index_in(residual.rows, square.row);
    const auto j = index_in(residual.columns, square.column);
    if (i && j) residual.open[*i] &= ~(std::uint64_t{1} << *j);
  }
  return residual;
}

}  // namespace nqueens
