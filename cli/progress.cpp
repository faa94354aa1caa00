#include "progress.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <mutex>
#include <utility>

#include "board/formatted.hpp"
#include "messages.hpp"

namespace nqueens::cli {
namespace {

double fraction_done(const Progress& progress) {
  return std::min(1.0, static_cast<double>(progress.done) / static_cast<double>(progress.total));
}

std::string bar(const Progress& progress) {
  constexpr int kWidth = 20;
  if (progress.total == 0) return "";
  const auto filled = static_cast<std::size_t>(fraction_done(progress) * kWidth);
  return formatted("[{:<{}}] ", std::string(filled, '#'), kWidth);
}

std::string short_number(double value) {
  return formatted("{:.{}f}", value, value < 1 ? 2 : value < 10 ? 1 : 0);
}

double seconds_so_far() {
  static const auto start = std::chrono::steady_clock::now();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// A rate is taken from a stage's first report on, because a resumed count starts part done.
struct Stage {
  std::string steps;
  Progress first;
  double start = 0;
};

struct Display {
  std::mutex mutex;
  Stage stage;
  double next_showing = seconds_so_far() + 1;
  double last_report = 0;
  std::uint64_t bytes_read = 0;
  std::uint64_t bytes_written = 0;
} display;

std::string describe(const Stage& stage, const Progress& progress, double now) {
  std::string done = formatted("{} {}", progress.done, stage.steps);
  if (now == stage.start) return done;
  const double rate = static_cast<double>(progress.done - stage.first.done) / (now - stage.start);
  const std::string pace = formatted("{} {}/s", short_number(rate), stage.steps);
  if (progress.total == 0) return formatted("{}, {}, {} so far", done, pace, duration_text(now));
  const std::string left =
      rate > 0 ? duration_text(static_cast<double>(progress.total - progress.done) / rate)
               : "unknown time";
  return formatted("{}{:.1f}%, {}, {} left", draws_bar() ? bar(progress) : "",
                   100 * fraction_done(progress), pace, left);
}

void show_if_due(std::string_view text, double now) {
  constexpr double kLongestLogGap = 600;
  if (now < display.next_showing) return;
  write_progress(text);
  if (!draws_bar()) display.next_showing = now + std::clamp(now, 5.0, kLongestLogGap);
}

void show_stage(std::string_view steps, const Progress& progress, double now) {
  Stage& stage = display.stage;
  if (steps != stage.steps || progress.total != stage.first.total ||
      progress.done < stage.first.done) {
    stage = {std::string(steps), progress, now};
    // The next report will have a rate, and is worth a short wait.
    if (now < display.next_showing + 1) return;
  }
  show_if_due(describe(stage, progress, now), now);
}

}  // namespace

std::string duration_text(double seconds) {
  constexpr std::array<std::pair<double, const char*>, 4> kUnits = {
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "h"}, {60, "min"}}};
  for (const auto& [length, name] : kUnits) {
    if (seconds >= 2 * length) return formatted("{} {}", short_number(seconds / length), name);
  }
  return short_number(seconds) + " s";
}

void show_progress(std::string_view steps, const Progress& progress) {
  const std::scoped_lock lock(display.mutex);
  display.last_report = seconds_so_far();
  show_stage(steps, progress, display.last_report);
}

Traffic& traffic() {
  static Traffic only;
  return only;
}

void show_signs_of_life() {
  constexpr double kLongestSilence = 0.6;
  constexpr std::uint64_t kMegabyte = 1'000'000;
  const std::scoped_lock lock(display.mutex);
  const double now = seconds_so_far();
  const std::uint64_t read = traffic().bytes_read / kMegabyte;
  const std::uint64_t written = traffic().bytes_written / kMegabyte;
  const bool has_read = std::exchange(display.bytes_read, read) != read;
  const bool has_written = std::exchange(display.bytes_written, written) != written;
  if (now < display.last_report + kLongestSilence) return;
  if (has_read) {
    const std::uint64_t total = traffic().bytes_to_read / kMegabyte;
    show_stage("MB read", {read, total >= read ? total : 0}, now);
  } else if (has_written) {
    show_stage("MB written", {written}, now);
  } else if (!traffic().is_waiting) {
    show_if_due(formatted("working, {} so far", duration_text(now)), now);
  }
}

void postpone_progress(double seconds) {
  const std::scoped_lock lock(display.mutex);
  display.next_showing = std::min(display.next_showing + seconds,
                                  std::max(display.next_showing, seconds_so_far() + 1));
}

}  // namespace nqueens::cli
