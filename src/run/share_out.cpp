#include "run/share_out.hpp"

#include <algorithm>
#include <atomic>

#include <nqueens/error.hpp>

#include "run/workers.hpp"

namespace nqueens::run {

void share_out(const Tasks& tasks, int workers, const Control& control) {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<std::uint64_t> done = 0;
  const auto work = [&](int worker, const std::stop_token& stop) {
    for (std::uint64_t task = next++; task < tasks.count; task = next++) {
      if (stop.stop_requested()) throw Stopped();
      tasks.perform(worker, task, stop);
      ++done;
    }
  };
  const auto tick = [&] {
    if (tasks.tick) tasks.tick();
    if (!control.on_progress) return;
    control.on_progress(tasks.progress ? tasks.progress() : Progress{done, tasks.count});
  };
  if (workers == 0 || tasks.count == 0) return work(0, control.stop);
  run_workers(static_cast<int>(std::min<std::uint64_t>(workers, tasks.count)), control.stop, work,
              tick);
}

}  // namespace nqueens::run
