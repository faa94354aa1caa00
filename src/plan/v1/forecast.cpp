// Knuth's estimate of a search tree (1975): walk down it at random, and take the product of the
// numbers of choices on the way as the number of nodes at each depth.
#include "plan/v1/forecast.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace nqueens::plan::v1 {
namespace {

constexpr int kDescents = 64;
constexpr Count kMost = Count{1} << 100;

// SplitMix64. This folder has its own, so that no change to board/random.hpp can renumber a ledger.
int draw_below(int bound, std::uint64_t& state) {
  std::uint64_t bits = state += 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return static_cast<int>(Count{bits ^ bits >> 31} * bound >> 64);
}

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

void descend(const Residual& residual, std::uint64_t& random, Forecast& sum) {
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
    for (int skip = draw_below(std::popcount(choices), random); skip > 0; --skip)
      choices &= choices - 1;
    const Square queen{tightest->row, residual.columns[std::countr_zero(choices)]};
    rows.erase(tightest);
    for (OpenRow& row : rows) close_attacked(residual, queen, row);
  }
  sum.solutions += peers;
}

}  // namespace

Forecast forecast(const Residual& residual) {
  std::uint64_t random = 0;
  Forecast sum;
  for (int i = 0; i < kDescents; ++i) descend(residual, random, sum);
  return {std::min(kMost, sum.nodes / kDescents), std::min(kMost, sum.solutions / kDescents)};
}

}  // namespace nqueens::plan::v1
