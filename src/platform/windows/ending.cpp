#include "platform/ending.hpp"

#include <atomic>
#include <cstdlib>

#include "platform/signals.hpp"
#include "platform/windows/system.hpp"

namespace nqueens::platform {
namespace {

// The numbers of SIGINT and SIGPIPE elsewhere.
constexpr int kInterrupt = 2;
constexpr int kClosedPipe = 13;

std::atomic<bool> is_handling = false;

// Runs on a thread of its own. If the window is closing, to return would end the program at once.
BOOL WINAPI on_console_event(DWORD event) {
  on_signal(kInterrupt);
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void handle_signals() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  is_handling = true;
}

void on_closed_pipe() {
  if (is_handling) on_signal(kClosedPipe);
}

void remove_file(const char* path) { DeleteFileW(to_wide(path).c_str()); }

void die_by(int signal) {
  TerminateProcess(GetCurrentProcess(), signal == kInterrupt ? CONTROL_C_EXIT : 128 + signal);
  std::abort();
}

}  // namespace nqueens::platform
