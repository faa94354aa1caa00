#include "job.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "platform/signals.hpp"

namespace nqueens::cli {
namespace {

using Seconds = std::chrono::duration<double>;

const auto program_start = std::chrono::steady_clock::now();

}  // namespace

Option threads_option() {
  return {"--threads", "T", "Threads to use (default: every core that the process may use)"};
}

Option time_limit_option() {
  return {"--time-limit", "S", "Give up after S seconds, with exit code 3"};
}

Job::Job(const Arguments& arguments, std::string steps) : display_(std::move(steps)) {
  control_.threads = arguments.number("--threads", 1, kMaxThreads).value_or(0);
  control_.stop = stop_.get_token();
  if (!arguments.has("--quiet")) {
    control_.on_progress = [this](const Progress& progress) { display_.show(progress); };
  }
  const std::optional<double> time_limit = arguments.seconds("--time-limit");
  if (time_limit || arguments.has("--ledger")) {
    watcher_ = std::jthread([=, this](const std::stop_token& over) { watch(over, time_limit); });
  }
  platform::defer_signals(arguments.has("--ledger"));
}

Job::~Job() { platform::defer_signals(false); }

// A signal handler may not request a stop itself, so this thread looks for its flag.
void Job::watch(const std::stop_token& job_over, std::optional<double> time_limit) {
  constexpr double kLookEvery = 0.02;
  std::mutex mutex;
  std::condition_variable_any never_notified;
  std::unique_lock lock(mutex);
  while (!job_over.stop_requested()) {
    const Seconds elapsed = std::chrono::steady_clock::now() - program_start;
    const double left = time_limit ? *time_limit - elapsed.count() : kLookEvery;
    if (left <= 0 || platform::was_interrupted()) {
      stop_.request_stop();
      return;
    }
    never_notified.wait_for(lock, job_over, Seconds(std::min(left, kLookEvery)),
                            [] { return false; });
  }
}

}  // namespace nqueens::cli
