// A unit costs a device dozens of calls, however little it holds, so the thread that would wait for
// a small one may count it sooner itself. Where the line lies depends on the machine. So each kind
// of unit is timed in both places, and goes where its kind was last quicker.
#pragma once

#include <memory>

#include "kernel/counter.hpp"

namespace nqueens::kernel {

// The choice for one kind of unit.
class Route {
 public:
  // The device is tried again now and then, since one slow turn may have been chance.
  [[nodiscard]] bool is_to_cpu() const {
    return is_small_ && cpu_seconds_ < device_seconds_ && cpu_turns_ < kMostCpuTurns;
  }

  void learn_from_cpu(Cost cost) {
    cpu_seconds_ = cost.seconds;
    ++cpu_turns_;
  }

  void learn_from_device(Cost cost) {
    device_seconds_ = cost.seconds;
    is_small_ = cost.placements <= kMostInSmall;
    cpu_turns_ = 0;
  }

 private:
  // Placements that take a core some milliseconds. A larger unit is never tried there.
  static constexpr double kMostInSmall = 1e7;
  static constexpr int kMostCpuTurns = 32;

  bool is_small_ = false;
  double cpu_seconds_ = 0;
  double device_seconds_ = 0;
  int cpu_turns_ = 0;
};

std::unique_ptr<Counter> with_small_units_on(std::unique_ptr<Counter> cpu,
                                             std::unique_ptr<Counter> device);

}  // namespace nqueens::kernel
