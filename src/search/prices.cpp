// Give each line a price, and let a queen pay for its four lines. A solution pays for no line
// twice, and for every required line once. So if the cheapest squares of the required rows cost
// more together than all the lines do, there is no solution. That holds for any prices, provided
// that only required lines have negative ones. Good prices come from Sinkhorn's scaling: spread
// queens thinly over all squares, and make each line dearer for as long as it is overfull.
#include "search/prices.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include <nqueens/error.hpp>

namespace nqueens::search {
namespace {

void adjust_prices(const Layout& layout, std::vector<double>& shares, std::vector<double>& prices) {
  for (int line = 0; line < layout.line_count(); ++line) {
    double load = std::numeric_limits<double>::min();
    for (const int square : layout.squares_on(line)) load += shares[square];
    double rise = std::log(load);
    if (line >= layout.required()) rise = std::max(rise, -prices[line]);
    prices[line] += rise;
    const double scale = std::exp(-rise);
    for (const int square : layout.squares_on(line)) shares[square] *= scale;
  }
}

bool prove_too_dear(const Layout& layout, const std::vector<double>& prices) {
  double least_bill = 0;
  for (int line = 0; line < layout.required_rows(); ++line) {
    double cheapest = std::numeric_limits<double>::infinity();
    for (const int square : layout.squares_on(line)) {
      const auto [row, column, falling, rising] = layout.lines()[square];
      cheapest =
          std::min(cheapest, prices[row] + prices[column] + prices[falling] + prices[rising]);
    }
    least_bill += cheapest;
  }
  // A margin far above any error of rounding.
  double most_bill = 1e-3;
  for (const double price : prices) most_bill += price + 1e-6 * std::abs(price);
  return least_bill > most_bill;
}

}  // namespace

bool is_overpriced(const Layout& layout, const std::stop_token& stop) {
  // The proof needs every queen to be in a required row, or its bill could be negative.
  const auto in_required_row = [&](const auto& lines) {
    return lines.row < layout.required_rows();
  };
  if (!std::ranges::all_of(layout.lines(), in_required_row)) return false;

  std::vector<double> shares(layout.square_count(), 1);
  std::vector<double> prices(layout.line_count());
  const int rounds = std::min(500, 10'000'000 / (layout.square_count() + 1));
  for (int round = 0; round < rounds; ++round) {
    if (stop.stop_requested()) throw Stopped();
    adjust_prices(layout, shares, prices);
    if (prove_too_dear(layout, prices)) return true;
  }
  return false;
}

}  // namespace nqueens::search
