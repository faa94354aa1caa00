#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include <nqueens/control.hpp>

namespace nqueens::run {

// A number of tasks that any worker may do, in any order.
struct Tasks {
  std::uint64_t count = 0;
  // Does one task, or throws Stopped.
  std::function<void(int worker, std::uint64_t task, const std::stop_token& stop)> perform;
  // What to report, if not the tasks done.
  std::function<Progress()> progress = {};
  // Called five times a second, from the calling thread.
  std::function<void()> tick = {};
};

// Hands the tasks out in turn to at most `workers` threads, or with none, does them on this
// thread. Throws Stopped if any is left undone.
void share_out(const Tasks& tasks, int workers, const Control& control);

}  // namespace nqueens::run
