#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <nqueens/count.hpp>

#include "kernel/counter.hpp"
#include "plan/plan.hpp"

namespace nqueens::counting {

// A counter for each worker of one count, on the CPU or on a device.
class Counters {
 public:
  using Make = std::function<std::unique_ptr<kernel::Counter>()>;

  void add(int workers, const Make& make) { slots_.insert(slots_.end(), workers, {make}); }

  [[nodiscard]] int size() const { return static_cast<int>(slots_.size()); }

  // Made at first use, so that its memory lies near the thread that uses it.
  kernel::Counter& operator[](int worker) {
    Slot& slot = slots_[worker];
    if (!slot.counter) slot.counter = slot.make();
    return *slot.counter;
  }

 private:
  struct Slot {
    Make make;
    std::shared_ptr<kernel::Counter> counter = {};
  };

  std::vector<Slot> slots_;
};

// Checks the options, and gives the counters that they ask for.
Counters counters_for(const plan::Plan& plan, const CountOptions& options);

}  // namespace nqueens::counting
