#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <utility>

#include <nqueens/error.hpp>

namespace nqueens::parallel {

// What a long loop calls as it goes, so that it can be stopped. The one on a call's own thread also
// runs `tick` five times a second, which is how a single thread reports progress and saves its
// ledger from deep inside a search. Each belongs to one thread.
class StopCheck {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kBetweenTicks{200};

  // Never stops.
  StopCheck() = default;
  explicit StopCheck(std::stop_token token, std::function<void()> tick = {})
      : token_(std::move(token)), tick_(std::move(tick)) {}
  StopCheck(const StopCheck&) = delete;
  StopCheck& operator=(const StopCheck&) = delete;

  // Throws Stopped if a stop was requested, and whatever `tick` throws. Takes a few cycles.
  void check() const {
    if (token_.stop_requested()) throw Stopped();
    if (tick_ && --checks_until_clock_ <= 0) tick_if_due();
  }

  // For a thread that waits, and so checks seldom.
  void tick_if_due() const;

  [[nodiscard]] const std::stop_token& token() const { return token_; }

 private:
  std::stop_token token_;
  std::function<void()> tick_;
  mutable Clock::time_point last_look_ = Clock::now();
  mutable Clock::time_point next_tick_ = last_look_ + kBetweenTicks;
  mutable int checks_between_looks_ = 1;
  mutable int checks_until_clock_ = 1;
};

}  // namespace nqueens::parallel
