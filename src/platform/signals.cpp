#include "platform/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace nqueens::platform {
namespace {

std::atomic<const char*> unfinished_file = nullptr;
std::atomic<bool> deferring = false;
std::atomic<int> deferred_signal = 0;

void end_by(int signal) {
  if (const char* path = unfinished_file) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Launchers often send one signal twice, so a repeat must not cut the saving short.
void on_signal(int signal) {
  if (deferring) {
    deferred_signal = signal;
  } else {
    end_by(signal);
  }
}

}  // namespace

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As nohup leaves it.
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
  // A closed pipe ends us quietly even if our parent ignores it; a file size limit is reported.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
}

void remove_on_signal(const char* path) { unfinished_file = path; }

void defer_signals(bool defer) { deferring = defer; }

bool was_interrupted() { return deferred_signal != 0; }

void end_if_interrupted() {
  if (was_interrupted()) end_by(deferred_signal);
}

}  // namespace nqueens::platform
