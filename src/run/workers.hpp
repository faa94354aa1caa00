#pragma once

#include <functional>
#include <stop_token>

namespace nqueens::run {

// Should return soon after `stop` is requested, or throw Stopped.
using Work = std::function<void(int worker, const std::stop_token& stop)>;

// Runs `work` on `count` threads and waits for them all, calling `tick` from this thread five
// times a second meanwhile. The first exception from either stops the rest, and is rethrown.
void run_workers(int count, const std::stop_token& stop, const Work& work,
                 const std::function<void()>& tick = {});

}  // namespace nqueens::run
