#include "platform/signals.hpp"

#include <array>
#include <atomic>
#include <cstdlib>

#include "platform/ending.hpp"

namespace nqueens::platform {
namespace {

// A copy that is never freed, because a handler may run at any moment and on any thread.
struct UnfinishedFile {
  std::array<char, 4096> path = {};
  std::atomic<bool> exists = false;
};

std::array<UnfinishedFile, 2> unfinished_files;
std::atomic<bool> deferring = false;
std::atomic<bool> finishing = false;
std::atomic<int> deferred_signal = 0;

void remove_unfinished_files() {
  for (const UnfinishedFile& file : unfinished_files) {
    if (file.exists) remove_file(file.path.data());
  }
}

[[noreturn]] void end_by(int signal) {
  remove_unfinished_files();
  die_by(signal);
}

}  // namespace

// Launchers often send one signal twice, so a repeat must not cut the saving short.
void on_signal(int signal) {
  if (deferring || finishing) {
    deferred_signal = signal;
  } else {
    end_by(signal);
  }
}

void remove_at_early_end(std::string_view path) {
  for (UnfinishedFile& file : unfinished_files) {
    if (file.exists || path.size() >= file.path.size()) continue;
    file.path[path.copy(file.path.data(), path.size())] = '\0';
    file.exists = true;
    return;
  }
}

void forget_at_early_end(std::string_view path) {
  for (UnfinishedFile& file : unfinished_files) {
    if (file.path.data() == path) file.exists = false;
  }
}

void defer_signals(bool defer) { deferring = defer; }

bool was_interrupted() { return deferred_signal != 0; }

void finish_regardless() { finishing = true; }

bool is_finishing() { return finishing; }

void end_if_interrupted() {
  if (was_interrupted()) end_by(deferred_signal);
}

void end_now(int exit_code) {
  remove_unfinished_files();
  std::_Exit(exit_code);
}

}  // namespace nqueens::platform
