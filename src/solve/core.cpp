#include "solve/core.hpp"

#include <algorithm>
#include <utility>

#include "board/order.hpp"

namespace nqueens::solving {

Core::Core(FreeSquares free, std::size_t most_squares, const parallel::StopCheck& stop)
    : free_(std::move(free)),
      most_squares_(most_squares),
      stop_(stop),
      free_rows_(free_.rows.all()),
      free_columns_(free_.columns.all()) {}

bool Core::grow(std::span<const Square> conflicts) {
  if (!take_tightest(conflicts)) return false;
  if (4 * (rows_.size() + columns_.size()) >= free_rows_.size()) take_everything_if_it_fits();
  return true;
}

Layout Core::layout() const { return {squares_, rows_, columns_}; }

bool Core::find_squares(Line& line, std::size_t most) const {
  stop_.check();
  for (const int crossing : line.is_row ? free_columns_ : free_rows_) {
    const Square square =
        line.is_row ? Square{line.number, crossing} : Square{crossing, line.number};
    if (!free_.is_open(square)) continue;
    if (line.squares.size() == most) return false;
    line.squares.push_back(square);
  }
  return true;
}

// A queen in conflict often has one tight line and one roomy one, which would only weigh the core
// down. So the limit starts low, and rises until some line is under it.
bool Core::take_tightest(std::span<const Square> conflicts) {
  const std::size_t before = rows_.size() + columns_.size();
  for (std::size_t limit = 64; limit <= most_squares_; limit *= 8) {
    for (const Square conflict : conflicts) {
      for (Line line : {Line{true, conflict.row}, Line{false, conflict.column}}) {
        if (!find_squares(line, std::min(limit, most_squares_ - squares_.size()))) continue;
        (line.is_row ? rows_ : columns_).push_back(line.number);
        squares_.insert(squares_.end(), line.squares.begin(), line.squares.end());
      }
    }
    if (rows_.size() + columns_.size() == before) continue;
    squares_ = in_reading_order(std::move(squares_));
    return true;
  }
  return false;
}

void Core::take_everything_if_it_fits() {
  Line all = {true, 0};
  for (const int row : free_rows_) {
    all.number = row;
    if (!find_squares(all, most_squares_)) return;
  }
  squares_ = std::move(all.squares);
  rows_ = free_rows_;
  columns_ = free_columns_;
}

}  // namespace nqueens::solving
