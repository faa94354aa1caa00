#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace nqueens::kernel {

// Drivers' own waits may spin on a core. This sleeps between looks, and is late by about a
// sixteenth of the wait.
template <typename IsDone>
void sleep_until(const IsDone& is_done) {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration kShortest = std::chrono::microseconds(20);
  constexpr Clock::duration kLongest = std::chrono::milliseconds(5);
  for (const Clock::time_point start = Clock::now(); !is_done();) {
    std::this_thread::sleep_for(std::clamp((Clock::now() - start) / 16, kShortest, kLongest));
  }
}

}  // namespace nqueens::kernel
