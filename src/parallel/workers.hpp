#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include <nqueens/control.hpp>

#include "parallel/stop_check.hpp"

namespace nqueens::parallel {

// The threads that a call should use. Throws InputError if the request is out of range.
int thread_count(const Control& control);

using Work = std::function<void(int worker, const StopCheck& stop)>;

// Threads that all run `work`. The first to throw stops the others, and so does the destructor.
// Only this class starts threads.
class Workers {
 public:
  // The caller's `stop` must outlive this. Throws SystemError if the threads cannot be started.
  Workers(int count, const StopCheck& stop, Work work);
  ~Workers();

  // Waits for them all, keeping up the caller's ticks. Rethrows the first exception.
  void join();

 private:
  struct Halt {
    std::stop_source source;
    void operator()() { source.request_stop(); }
  };

  void run(int worker);

  const StopCheck& caller_;
  Work work_;
  std::stop_source halt_;
  std::stop_callback<Halt> pass_on_;
  std::mutex mutex_;
  std::condition_variable finished_;
  int running_;
  std::exception_ptr failure_;
  std::vector<std::jthread> threads_;  // Last, so that they end before the rest goes.
};

// Runs `work` once for each worker, and waits. A single worker runs on this thread.
void run_workers(int count, const StopCheck& stop, const Work& work);

}  // namespace nqueens::parallel
