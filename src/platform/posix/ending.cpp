#include "platform/ending.hpp"

#include <unistd.h>

#include <csignal>
#include <initializer_list>

#include "platform/signals.hpp"

namespace nqueens::platform {
namespace {

void unblock(int signal) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
}

}  // namespace

void handle_signals() {
  // A closed pipe ends us quietly even if our parent ignores it; a file size limit is reported.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  // Batch systems use the last three to announce their limits.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGUSR1, SIGUSR2, SIGXCPU}) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As nohup leaves it.
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
    unblock(signal);  // Daemons pass their masks on by accident.
  }
}

void remove_file(const char* path) { unlink(path); }

void die_by(int signal) {
  std::signal(signal, SIG_DFL);
  unblock(signal);
  std::raise(signal);
  // The first process of a container outlives that, so it gives the code that a shell would.
  _exit(128 + signal);
}

}  // namespace nqueens::platform
