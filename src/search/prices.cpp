// Give each line a price, and let a queen pay for its four lines. A solution pays for no line
// twice, and for every required line once. So if the cheapest squares of the required rows cost
// more together than all the lines do, there is no solution. That holds for any prices, provided
// that only required lines have negative ones. Good prices come from Sinkhorn's scaling: spread
// queens thinly over all squares, and make each line dearer for as long as it is overfull.
#include "search/prices.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <nqueens/error.hpp>

namespace nqueens::search {

Prices::Prices(const Layout& layout)
    : layout_(layout), shares_(layout.square_count(), 1), prices_(layout.line_count()) {
  // The proof needs every queen to be in a required row, or its bill could be negative.
  const auto in_required_row = [&](const auto& lines) {
    return lines.row < layout.required_rows();
  };
  if (!std::ranges::all_of(layout.lines(), in_required_row)) rounds_left_ = 0;
}

bool Prices::refute(std::int64_t patience, const std::stop_token& stop) {
  for (; rounds_left_ > 0 && patience > 0; --rounds_left_, patience -= layout_.square_count()) {
    if (stop.stop_requested()) throw Stopped();
    adjust();
    if (are_too_dear()) return true;
  }
  return false;
}

void Prices::adjust() {
  for (int line = 0; line < layout_.line_count(); ++line) {
    double load = std::numeric_limits<double>::min();
    for (const int square : layout_.squares_on(line)) load += shares_[square];
    double rise = std::log(load);
    if (line >= layout_.required()) rise = std::max(rise, -prices_[line]);
    prices_[line] += rise;
    const double scale = std::exp(-rise);
    for (const int square : layout_.squares_on(line)) shares_[square] *= scale;
  }
}

bool Prices::are_too_dear() const {
  double least_bill = 0;
  for (int line = 0; line < layout_.required_rows(); ++line) {
    double cheapest = std::numeric_limits<double>::infinity();
    for (const int square : layout_.squares_on(line)) {
      const auto [row, column, falling, rising] = layout_.lines()[square];
      cheapest =
          std::min(cheapest, prices_[row] + prices_[column] + prices_[falling] + prices_[rising]);
    }
    least_bill += cheapest;
  }
  // A margin far above any error of rounding.
  double most_bill = 1e-3;
  for (const double price : prices_) most_bill += price + 1e-6 * std::abs(price);
  return least_bill > most_bill;
}

}  // namespace nqueens::search
