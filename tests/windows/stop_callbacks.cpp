// Stops threads that sleep on a stop token, as the watchdog and listing's workers do. Each then
// destroys a std::stop_callback that may still be running. If that can hang, this never ends.
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

int main() {
  for (int round = 0; round < 2000; ++round) {
    std::atomic<bool> is_waiting = false;
    const std::jthread sleeper([&](const std::stop_token& stop) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait(lock, stop, [&] {
        is_waiting = true;
        return false;
      });
    });
    while (!is_waiting) std::this_thread::yield();
    std::this_thread::sleep_for(std::chrono::milliseconds(round % 2));
  }
}
