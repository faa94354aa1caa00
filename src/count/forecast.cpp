#include "count/forecast.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "board/random.hpp"

namespace nqueens::counting {
namespace {

constexpr int kDescents = 64;
constexpr Count kMost = Count{1} << 100;

struct OpenRow {
  int row;
  std::uint64_t open;
};

void close_attacked(const Residual& residual, Square queen, OpenRow& row) {
  for (std::uint64_t rest = row.open; rest != 0; rest &= rest - 1) {
    const int sideways = std::abs(residual.columns[std::countr_zero(rest)] - queen.column);
    if (sideways == 0 || sideways == std::abs(row.row - queen.row)) row.open ^= rest & -rest;
  }
}

void descend(const Residual& residual, Random& random, Forecast& sum) {
  std::vector<OpenRow> rows;
  rows.reserve(residual.rows.size());
  for (std::size_t i = 0; i < residual.rows.size(); ++i) {
    rows.push_back({residual.rows[i], residual.open[i]});
  }
  Count peers = 1;
  while (!rows.empty()) {
    const auto tightest =
        std::ranges::min_element(rows, {}, [](OpenRow row) { return std::popcount(row.open); });
    std::uint64_t choices = tightest->open;
    if (choices == 0) return;
    peers = std::min(kMost, peers * std::popcount(choices));
    sum.nodes += peers;
    for (auto skip = random.below(std::popcount(choices)); skip > 0; --skip) choices &= choices - 1;
    const Square queen{tightest->row, residual.columns[std::countr_zero(choices)]};
    rows.erase(tightest);
    for (OpenRow& row : rows) close_attacked(residual, queen, row);
  }
  sum.solutions += peers;
}

}  // namespace

Forecast forecast(const Residual& residual) {
  Random random(0);
  Forecast sum;
  for (int i = 0; i < kDescents; ++i) descend(residual, random, sum);
  return {std::min(kMost, sum.nodes / kDescents), std::min(kMost, sum.solutions / kDescents)};
}

}  // namespace nqueens::counting
