#pragma once

#include <nqueens/number.hpp>

#include "parallel/stop_check.hpp"
#include "plan/unit.hpp"

namespace nqueens::kernel {

// Kernels speak of lines and units as plans do.
using namespace plan;

struct Tally {
  // The unit's solutions, each by its weight. Every kernel gives the same.
  Count twelfths = 0;
  // The effort: placements of one colour's queens, or for backtracking, whole boards.
  Count placements = 0;

  Tally& operator+=(const Tally& other) {
    twelfths += other.twelfths;
    placements += other.placements;
    return *this;
  }
};

// Turns colour units into tallies, on one thread. It keeps its working memory from unit to unit.
class Counter {
 public:
  virtual ~Counter() = default;

  virtual Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) = 0;
};

}  // namespace nqueens::kernel
