#include "count/unit_costs.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

#include <nqueens/error.hpp>

#include "board/random.hpp"
#include "count/spread_order.hpp"
#include "kernel/dispatch.hpp"
#include "kernel/quarter.hpp"
#include "parallel/workers.hpp"

namespace nqueens::counting {
namespace {

using Clock = std::chrono::steady_clock;
using plan::kEven;
using plan::kOdd;
using plan::Lines;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

template <typename Action>
Cost cost_of(const Action& action) {
  const Clock::time_point start = Clock::now();
  const kernel::Tally tally = action();
  return {seconds_since(start), static_cast<double>(tally.placements)};
}

// Each row in which a queen is fixed makes a piece about fifteen times smaller.
int rows_to_fix(int size) { return size <= 24 ? 0 : size <= 27 ? 1 : 2; }

// The rows where one colour's queens take odd columns whichever of `sets` is used, middle first.
std::vector<int> shared_rows(int size, const std::vector<plan::LineSet>& sets, int parity) {
  Lines shared = plan::all_lines(size, parity);
  for (const plan::LineSet& set : sets) shared &= parity == kOdd ? set.lines : ~set.lines;
  return kernel::middle_rows_first(size, shared, parity);
}

// Fixes the first queens of each colour's closings at random, which leaves one branch of the
// search. What the unit costs with no branch at all is not scaled up.
Cost cost_of_unit(const plan::ColourUnit& unit, Random random, kernel::Counter& counter,
                  const parallel::StopCheck& stop) {
  const int size = unit.board.size;
  const std::vector<int> black = shared_rows(size, unit.odd_rows, kOdd);
  const std::vector<int> white = shared_rows(size, unit.even_rows, kEven);
  const auto fixed = std::min<std::size_t>({black.size(), white.size(), 1U * rows_to_fix(size)});
  plan::ColourUnit piece = unit;
  plan::ColourUnit bare = unit;
  double scale = 1;
  for (std::size_t i = 0; i < fixed; ++i) {
    scale *= plan::line_count(size, kOdd);
    for (const int row : {black[i], white[i]}) {
      piece.board.open[row][kOdd] &= 1U << random.below(plan::line_count(size, kOdd));
      bare.board.open[row][kOdd] = 0;
    }
  }
  if (fixed == 0) return cost_of([&] { return counter.count(unit, stop); });
  // The first run pays for new memory, which must not be scaled up either.
  counter.count(bare, stop);
  const Cost base = cost_of([&] { return counter.count(bare, stop); });
  const Cost one = cost_of([&] { return counter.count(piece, stop); });
  return {base.seconds + std::max(0.0, one.seconds - base.seconds) * scale, one.placements * scale};
}

Cost cost_of_unit(const Residual& unit, Random /*random*/, kernel::Counter& counter,
                  const parallel::StopCheck& stop) {
  return cost_of([&] { return kernel::count_unit(unit, counter, stop); });
}

}  // namespace

std::vector<Cost> sample_costs(const plan::Plan& plan, double seconds, Counters& counters,
                               const Control& control) {
  const double longest_wait = 2 * seconds + 30;
  const SpreadOrder order(plan.units());
  std::atomic<std::uint64_t> next = 0;
  std::atomic<Clock::time_point> start = Clock::time_point::max();
  std::mutex mutex;
  std::vector<Cost> costs;

  // A unit that has begun is finished: dropping it would favour the quick ones.
  const auto work = [&](int worker, const parallel::StopCheck& stop) {
    kernel::Counter& counter = counters[worker];
    Clock::time_point unset = Clock::time_point::max();
    start.compare_exchange_strong(unset, Clock::now());
    for (std::uint64_t turn = next++; turn < plan.units(); turn = next++) {
      const std::uint64_t unit = order[turn];
      const Cost cost = std::visit(
          [&](const auto& shape) { return cost_of_unit(shape, Random(unit), counter, stop); },
          plan.unit(unit));
      const std::scoped_lock lock(mutex);
      costs.push_back(cost);
      if (seconds_since(start) > seconds) return;
    }
  };
  const parallel::StopCheck stop(control.stop, [&] {
    if (seconds_since(start) > longest_wait) throw Stopped();
  });
  parallel::run_workers(counters.size(), stop, work);
  return costs;
}

}  // namespace nqueens::counting
