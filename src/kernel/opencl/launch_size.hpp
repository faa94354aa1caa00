#pragma once

#include <algorithm>
#include <cstddef>

namespace nqueens::kernel::opencl {

// How many jobs to launch at once, learnt from the time that launches take. They should be short,
// but a launch takes as long as its slowest job until the device is full. So where one job is
// already too long, launches grow until they take twice the least that any can.
class LaunchSize {
 public:
  explicit LaunchSize(std::size_t compute_units) : fewest_(compute_units), jobs_(compute_units) {}

  [[nodiscard]] std::size_t jobs() const { return jobs_; }

  void learn(std::size_t launched, double seconds) {
    least_seconds_ = launched <= fewest_ ? seconds : std::min(least_seconds_, seconds);
    const double wanted =
        std::max(kShort, std::min(2 * least_seconds_, least_seconds_ + kMostAdded));
    const double room = wanted / seconds;
    // The last launch of a unit is smaller, and being quick proves nothing.
    if (launched < jobs_ && room >= 1) return;
    const double next = static_cast<double>(launched) * std::min(room, kFastestGrowth);
    jobs_ = std::max(fewest_, static_cast<std::size_t>(next));
  }

 private:
  // In seconds, and well short of the two after which a display's watchdog resets a device.
  static constexpr double kShort = 0.1;
  static constexpr double kMostAdded = 0.5;
  static constexpr double kFastestGrowth = 4;

  std::size_t fewest_;
  std::size_t jobs_;
  double least_seconds_ = 0;
};

}  // namespace nqueens::kernel::opencl
