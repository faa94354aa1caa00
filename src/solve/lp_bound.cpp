// Weak duality for the linear relaxation. Give each line a dual value y, and each square the sum of
// the four on its lines. A solution uses no line twice and each required line once, so its squares
// sum to at most the sum of all y, provided that only required lines have negative values. They
// also sum to at least the least square of each required row. If that lower bound passes the upper
// one, there is no solution, whatever the values were.
//
// Good values come from Sinkhorn's scaling: spread fractions of queens over all squares, and raise
// a line's value for as long as it holds more than one queen in all.
#include "solve/lp_bound.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace nqueens::solving {

LpBound::LpBound(const Layout& layout)
    : layout_(layout), fractions_(layout.square_count(), 1), duals_(layout.line_count()) {
  // The proof needs every queen to be in a required row, or its sum could be negative.
  const auto in_required_row = [&](const auto& lines) {
    return lines.row < layout.required_rows();
  };
  if (!std::ranges::all_of(layout.lines(), in_required_row)) rounds_left_ = 0;
}

bool LpBound::refute(std::int64_t budget, const parallel::StopCheck& stop) {
  for (; rounds_left_ > 0 && budget > 0; --rounds_left_, budget -= layout_.square_count()) {
    stop.check();
    scale_lines();
    if (bounds_cross()) return true;
  }
  return false;
}

void LpBound::scale_lines() {
  for (int line = 0; line < layout_.line_count(); ++line) {
    double load = std::numeric_limits<double>::min();
    for (const int square : layout_.squares_on(line)) load += fractions_[square];
    double rise = std::log(load);
    if (line >= layout_.required()) rise = std::max(rise, -duals_[line]);
    duals_[line] += rise;
    const double scale = std::exp(-rise);
    for (const int square : layout_.squares_on(line)) fractions_[square] *= scale;
  }
}

bool LpBound::bounds_cross() const {
  double lower = 0;
  for (int line = 0; line < layout_.required_rows(); ++line) {
    double least = std::numeric_limits<double>::infinity();
    for (const int square : layout_.squares_on(line)) {
      const auto [row, column, falling, rising] = layout_.lines()[square];
      least = std::min(least, duals_[row] + duals_[column] + duals_[falling] + duals_[rising]);
    }
    lower += least;
  }
  // A margin far above any error of rounding.
  double upper = 1e-3;
  for (const double dual : duals_) upper += dual + 1e-6 * std::abs(dual);
  return lower > upper;
}

}  // namespace nqueens::solving
