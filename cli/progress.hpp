#pragma once

#include <chrono>
#include <optional>
#include <string>

#include <nqueens/control.hpp>

namespace nqueens::cli {

// "4.2 s", "17 min", "3.5 years".
std::string duration_text(double seconds);

// Shows progress on standard error once a job has run for a second: a bar on a terminal, and in
// a log a line now and then.
class ProgressDisplay {
 public:
  // `steps` names what is being counted off, such as "units".
  explicit ProgressDisplay(std::string steps);
  ~ProgressDisplay() { clear(); }
  ProgressDisplay(const ProgressDisplay&) = delete;
  ProgressDisplay& operator=(const ProgressDisplay&) = delete;

  void show(const Progress& progress);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::string describe(const Progress& progress, double seconds) const;
  void clear() const;

  std::string steps_;
  bool on_terminal_;
  Clock::time_point start_ = Clock::now();
  std::optional<std::uint64_t> done_at_start_;
  std::uint64_t total_ = 0;
  double next_showing_ = 1;
  bool bar_is_drawn_ = false;
};

}  // namespace nqueens::cli
