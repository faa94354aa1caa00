#include "search/core.hpp"

#include <algorithm>
#include <utility>

#include <nqueens/error.hpp>

namespace nqueens::search {

Core::Core(Vacancies vacancies, std::stop_token stop)
    : vacancies_(std::move(vacancies)),
      stop_(std::move(stop)),
      free_rows_(vacancies_.rows.all()),
      free_columns_(vacancies_.columns.all()) {}

bool Core::grow(std::span<const Square> misfits) {
  if (!take_tightest(misfits)) return false;
  if (4 * (rows_.size() + columns_.size()) >= free_rows_.size()) take_everything_if_it_fits();
  return true;
}

Layout Core::layout() const { return {squares_, rows_, columns_}; }

bool Core::find_squares(Line& line, std::size_t most) const {
  if (stop_.stop_requested()) throw Stopped();
  for (const int crossing : line.is_row ? free_columns_ : free_rows_) {
    const Square square =
        line.is_row ? Square{line.number, crossing} : Square{crossing, line.number};
    if (!vacancies_.is_open(square)) continue;
    if (line.squares.size() == most) return false;
    line.squares.push_back(square);
  }
  return true;
}

// A misfit often has one tight line and one roomy one, which would only weigh the core down. So
// the bar starts low, and rises until some line is under it.
bool Core::take_tightest(std::span<const Square> misfits) {
  const std::size_t before = rows_.size() + columns_.size();
  for (std::size_t bar = 64; bar <= kMostSquares; bar *= 8) {
    for (const Square misfit : misfits) {
      for (Line line : {Line{true, misfit.row}, Line{false, misfit.column}}) {
        if (!find_squares(line, std::min(bar, kMostSquares - squares_.size()))) continue;
        (line.is_row ? rows_ : columns_).push_back(line.number);
        squares_.insert(squares_.end(), line.squares.begin(), line.squares.end());
      }
    }
    if (rows_.size() + columns_.size() == before) continue;
    std::ranges::sort(squares_);
    squares_.erase(std::unique(squares_.begin(), squares_.end()), squares_.end());
    return true;
  }
  return false;
}

void Core::take_everything_if_it_fits() {
  Line all = {true, 0};
  for (const int row : free_rows_) {
    all.number = row;
    if (!find_squares(all, kMostSquares)) return;
  }
  squares_ = std::move(all.squares);
  rows_ = free_rows_;
  columns_ = free_columns_;
}

}  // namespace nqueens::search
