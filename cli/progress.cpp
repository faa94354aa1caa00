#include "progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "output.hpp"
#include "platform/file.hpp"

namespace nqueens::cli {
namespace {

double fraction_done(const Progress& progress) {
  return std::min(1.0, static_cast<double>(progress.done) / static_cast<double>(progress.total));
}

std::string bar(const Progress& progress) {
  constexpr int kWidth = 20;
  if (progress.total == 0) return "";
  const auto filled = static_cast<std::size_t>(fraction_done(progress) * kWidth);
  return fmt::format("[{:<{}}] ", std::string(filled, '#'), kWidth);
}

std::string short_number(double value) {
  return fmt::format("{:.{}f}", value, value < 1 ? 2 : value < 10 ? 1 : 0);
}

}  // namespace

std::string duration_text(double seconds) {
  constexpr std::array<std::pair<double, const char*>, 4> kUnits = {
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "h"}, {60, "min"}}};
  for (const auto& [length, name] : kUnits) {
    if (seconds >= 2 * length) return fmt::format("{} {}", short_number(seconds / length), name);
  }
  return short_number(seconds) + " s";
}

ProgressDisplay::ProgressDisplay(std::string steps)
    : steps_(std::move(steps)), on_terminal_(platform::File::standard_error().is_terminal()) {}

void ProgressDisplay::show(const Progress& progress) {
  constexpr double kLongestLogGap = 600;
  // The rate is taken from the first report on, because a resumed job starts part done.
  // A new total starts a new stage.
  if (!done_at_start_ || progress.total != total_) {
    total_ = progress.total;
    next_showing_ = 1;
    done_at_start_ = progress.done;
    start_ = Clock::now();
  }
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  if (seconds < next_showing_) return;
  if (on_terminal_) {
    std::fprintf(stderr, "\r%s%s\033[K", bar(progress).c_str(),
                 describe(progress, seconds).c_str());
    bar_is_drawn_ = true;
  } else {
    tell(describe(progress, seconds));
    next_showing_ = seconds + std::clamp(seconds, 5.0, kLongestLogGap);
  }
}

std::string ProgressDisplay::describe(const Progress& progress, double seconds) const {
  const double rate = static_cast<double>(progress.done - *done_at_start_) / seconds;
  const std::string pace = fmt::format("{} {}/s", short_number(rate), steps_);
  if (progress.total == 0) return fmt::format("{} {}, {}", progress.done, steps_, pace);
  const std::string left =
      rate > 0 ? duration_text(static_cast<double>(progress.total - progress.done) / rate)
               : "unknown time";
  return fmt::format("{:.1f}%, {}, {} left", 100 * fraction_done(progress), pace, left);
}

void ProgressDisplay::clear() const {
  if (bar_is_drawn_) std::fputs("\r\033[K", stderr);
}

}  // namespace nqueens::cli
