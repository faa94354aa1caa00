// Times the first units of the order in which a count visits them, which are spread over its plan.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "../tests/unit/unit_pieces.hpp"
#include "count/counters.hpp"
#include "count/spread_order.hpp"
#include "parallel/work_queue.hpp"

namespace nqueens::kernel {

struct Measure {
  Tally tally;
  double seconds = 0;
};

inline ColourUnit unit_in_turn(const Plan& plan, std::uint64_t turn) {
  return colour_unit(plan, counting::SpreadOrder(plan.units())[turn]);
}

inline std::vector<Measure> measure(const Plan& plan, std::uint64_t count,
                                    counting::Counters& counters) {
  std::vector<Measure> measures(count);
  const auto perform = [&](int worker, std::uint64_t turn, const parallel::StopCheck& stop) {
    Counter& counter = counters[worker];
    Measure& result = measures[turn];
    result.seconds =
        seconds_for([&] { result.tally = counter.count(unit_in_turn(plan, turn), stop); });
  };
  parallel::run_queue({count, perform}, counters.size(), {});
  return measures;
}

inline Measure sum_of(std::span<const Measure> measures) {
  Measure sum;
  for (const Measure& measure : measures) {
    sum.tally += measure.tally;
    sum.seconds += measure.seconds;
  }
  return sum;
}

// From those units to the board. Units differ a hundredfold in their number of parts, and time is
// roughly in proportion, so a small sample is corrected for its own.
inline double scale_of_sample(const Plan& plan, std::uint64_t count) {
  const auto mean_parts = [&](std::uint64_t units) {
    std::size_t parts = 0;
    for (std::uint64_t turn = 0; turn < units; ++turn) parts += parts_in(unit_in_turn(plan, turn));
    return static_cast<double>(parts) / static_cast<double>(units);
  };
  return static_cast<double>(plan.units()) / static_cast<double>(count) *
         mean_parts(std::min(plan.units(), std::max<std::uint64_t>(count, 20000))) /
         mean_parts(count);
}

}  // namespace nqueens::kernel
