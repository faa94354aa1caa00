#include "run/workers.hpp"

#include <fmt/core.h>

#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include <nqueens/error.hpp>

namespace nqueens::run {

void run_workers(int count, const std::stop_token& stop, const Work& work,
                 const std::function<void()>& tick) {
  constexpr std::chrono::milliseconds kBetweenTicks{200};
  std::stop_source halt;
  const std::stop_callback pass_on(stop, [&] { halt.request_stop(); });
  std::mutex mutex;
  std::condition_variable finished;
  int running = count;
  std::exception_ptr failure;

  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
      halt.request_stop();
    }
  };
  const auto worker_main = [&](int worker) {
    guarded([&] { work(worker, halt.get_token()); });
    const std::scoped_lock lock(mutex);
    if (--running == 0) finished.notify_one();
  };
  const auto all_finish_within_tick = [&] {
    std::unique_lock lock(mutex);
    return finished.wait_for(lock, kBetweenTicks, [&] { return running == 0; });
  };

  std::vector<std::jthread> threads;
  guarded([&] {
    try {
      for (int worker = 0; worker < count; ++worker) threads.emplace_back(worker_main, worker);
    } catch (const std::system_error& error) {
      throw SystemError(fmt::format("cannot start {} threads: {}", count, error.what()));
    }
    while (!all_finish_within_tick()) {
      if (tick) tick();
    }
  });
  threads.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace nqueens::run
