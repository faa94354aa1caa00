#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

#include "parallel/stop_check.hpp"
#include "parallel/workers.hpp"

namespace nqueens::parallel {

// Results numbered from 0, made by any worker and taken in order, so threads cannot change them.
template <typename Result>
struct Series {
  // About how many more are worth making. With 0, the series ends.
  std::function<std::uint64_t()> wanted;
  std::function<Result(int worker, std::uint64_t number, const StopCheck& stop)> make;
  // Runs on the calling thread. False ends the series, and drops those made ahead.
  std::function<bool(const Result&)> take;
};

// Works in rounds, which grow until they are long enough to be worth starting threads for.
template <typename Result>
void run_series(const Series<Result>& series, int workers, const StopCheck& stop) {
  constexpr std::chrono::milliseconds kLongRound{100};
  constexpr std::uint64_t kLargestRound = 1 << 16;
  std::uint64_t most = workers == 1 ? 1 : 4 * workers;
  std::vector<Result> results;
  for (std::uint64_t first = 0;; first += results.size()) {
    results.assign(std::min(most, series.wanted()), {});
    if (results.empty()) return;
    const auto start = StopCheck::Clock::now();
    std::atomic<std::size_t> next = 0;
    const auto work = [&](int worker, const StopCheck& own_stop) {
      for (std::size_t i = next++; i < results.size(); i = next++) {
        own_stop.check();
        results[i] = series.make(worker, first + i, own_stop);
      }
    };
    run_workers(static_cast<int>(std::min<std::size_t>(workers, results.size())), stop, work);
    if (results.size() == most && StopCheck::Clock::now() - start < kLongRound) {
      most = std::min(2 * most, kLargestRound);
    }
    if (!std::ranges::all_of(results, series.take)) return;
    stop.tick_if_due();
  }
}

}  // namespace nqueens::parallel
