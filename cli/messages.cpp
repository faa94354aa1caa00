#include "messages.hpp"

#include <chrono>
#include <mutex>
#include <string>
#include <system_error>
#include <utility>

#include "board/quote.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"

namespace nqueens::cli {
namespace {

using Clock = std::chrono::steady_clock;

struct Screen {
  std::mutex mutex;
  bool has_bar = false;
  // Results that end within a line would be wiped out by a bar.
  bool is_within_line = false;
  Clock::time_point last_results = {};
} screen;

bool has_room() { return platform::File::standard_error().has_room(); }

// There is nowhere to report a failure.
void put(std::string_view text) {
  try {
    platform::File::standard_error().write(text);
  } catch (const std::system_error&) {
    return;
  }
}

std::string erasing() { return std::exchange(screen.has_bar, false) ? "\r\033[K" : ""; }

void put_message(std::string_view message) {
  put(erasing() + "nqueens: " + printable(message, "\n\t") + "\n");
}

}  // namespace

void tell(std::string_view message) {
  const std::scoped_lock lock(screen.mutex);
  put_message(message);
}

void tell_without_waiting(std::string_view message) {
  const std::unique_lock lock(screen.mutex, std::try_to_lock);
  if (lock && has_room()) put_message(message);
}

bool draws_bar() {
  static const bool is_able =
      platform::File::standard_error().is_terminal() && platform::terminal_takes_codes();
  return is_able;
}

void write_progress(std::string_view text) {
  const std::unique_lock lock(screen.mutex, std::try_to_lock);
  if (!lock || !has_room()) return;
  if (screen.is_within_line || Clock::now() < screen.last_results + std::chrono::seconds(1)) return;
  if (!draws_bar()) return put_message(text);
  put("\r" + std::string(text) + "\033[K");
  screen.has_bar = true;
}

void clear_bar() {
  const std::scoped_lock lock(screen.mutex);
  if (screen.has_bar && has_room()) put(erasing());
}

void make_room_for(std::string_view results) {
  if (results.empty()) return;
  const std::scoped_lock lock(screen.mutex);
  put(erasing());
  screen.is_within_line = results.back() != '\n';
  screen.last_results = Clock::now();
}

}  // namespace nqueens::cli
