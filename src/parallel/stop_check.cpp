#include "parallel/stop_check.hpp"

#include <algorithm>

namespace nqueens::parallel {

// Reading the clock costs more than a step of some loops, and others take milliseconds a step. So
// the clock is read less often while checks come quickly.
void StopCheck::tick_if_due() const {
  constexpr int kMostBetweenLooks = 64;
  const Clock::time_point now = Clock::now();
  const bool is_quick = now - std::exchange(last_look_, now) < std::chrono::milliseconds(1);
  checks_between_looks_ = is_quick ? std::min(2 * checks_between_looks_, kMostBetweenLooks) : 1;
  checks_until_clock_ = checks_between_looks_;
  if (!tick_ || now < next_tick_) return;
  next_tick_ = now + kBetweenTicks;
  tick_();
}

}  // namespace nqueens::parallel
