#include "solve/layout.hpp"

#include <bit>
#include <cstdint>
#include <memory_resource>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace nqueens::solving {
namespace {

enum class Direction { row, column, falling, rising };

// Numbers lines in the order in which they are first seen.
class LineNumbers {
 public:
  int of(Direction direction, int offset) {
    const std::int64_t key = std::int64_t{offset} * 4 + static_cast<int>(direction);
    return numbers_.try_emplace(key, count()).first->second;
  }

  [[nodiscard]] int count() const { return static_cast<int>(numbers_.size()); }

 private:
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::unordered_map<std::int64_t, int> numbers_{256, &arena_};
};

std::vector<Square> open_squares(const Residual& residual) {
  std::vector<Square> squares;
  for (std::size_t i = 0; i < residual.rows.size(); ++i) {
    for (std::uint64_t open = residual.open[i]; open != 0; open &= open - 1) {
      squares.push_back({residual.rows[i], residual.columns[std::countr_zero(open)]});
    }
  }
  return squares;
}

}  // namespace

Layout::Layout(std::vector<Square> squares, std::span<const int> required_rows,
               std::span<const int> required_columns)
    : squares_(std::move(squares)),
      required_(static_cast<int>(required_rows.size() + required_columns.size())),
      required_rows_(static_cast<int>(required_rows.size())) {
  LineNumbers numbers;
  for (const int row : required_rows) numbers.of(Direction::row, row);
  for (const int column : required_columns) numbers.of(Direction::column, column);
  lines_.reserve(squares_.size());
  for (const auto [row, column] : squares_) {
    lines_.push_back({numbers.of(Direction::row, row), numbers.of(Direction::column, column),
                      numbers.of(Direction::falling, row - column),
                      numbers.of(Direction::rising, row + column)});
  }
  gather_members(numbers.count());
}

Layout::Layout(const Residual& residual)
    : Layout(open_squares(residual), residual.rows, residual.columns) {}

// A counting sort, filled from the back so that each line's end becomes its start.
void Layout::gather_members(int line_count) {
  starts_.resize(line_count + 1);
  for (const auto [row, column, falling, rising] : lines_) {
    for (const int line : {row, column, falling, rising}) ++starts_[line];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.resize(starts_.back());
  for (int square = square_count() - 1; square >= 0; --square) {
    const auto [row, column, falling, rising] = lines_[square];
    for (const int line : {row, column, falling, rising}) members_[--starts_[line]] = square;
  }
}

}  // namespace nqueens::solving
