#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace nqueens {

inline constexpr int kMaxThreads = 4096;

/// How far a call has come, in steps of its own choosing.
struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< 0 when it cannot be known.
};

/// What every long call takes.
struct Control {
  /// 0 means every core that the process may use, by affinity and cgroup quota. With 1, a call on
  /// the CPU starts no thread.
  int threads = 0;
  std::stop_token stop = {};
  /// Called a few times a second, never by two threads at once.
  std::function<void(const Progress&)> on_progress = {};
};

}  // namespace nqueens
