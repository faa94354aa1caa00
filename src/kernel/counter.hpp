#pragma once

#include <chrono>
#include <optional>

#include "board/random.hpp"
#include "kernel/tally.hpp"
#include "parallel/stop_check.hpp"
#include "plan/unit.hpp"

namespace nqueens::kernel {

// Kernels speak of lines and units as plans do.
using namespace plan;

struct Cost {
  double seconds = 0;
  double placements = 0;
};

template <typename Action>
double seconds_for(const Action& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Turns colour units into tallies, on one thread. It keeps its working memory from unit to unit.
class Counter {
 public:
  virtual ~Counter() = default;

  virtual Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) = 0;

  // The same tally in parts. A counter that shares work between them can do far better than this.
  virtual Subtotals count_parts(const ColourUnit& unit, const parallel::StopCheck& stop) {
    Subtotals subtotals(unit);
    for (std::size_t number = 0; number < subtotals.twelfths().size(); ++number) {
      const ColourUnit part = subtotals.part(number);
      subtotals.add(part.even_rows[0].lines, part.odd_rows[0].lines, part.even_columns[0].lines,
                    count(part, stop));
    }
    return subtotals;
  }

  // What `count` would cost, from a random part of its work, if this counter can tell. The figures
  // are rough for one unit, and right on average.
  virtual std::optional<Cost> project(const ColourUnit& /*unit*/, Random& /*random*/,
                                      const parallel::StopCheck& /*stop*/) {
    return std::nullopt;
  }
};

}  // namespace nqueens::kernel
