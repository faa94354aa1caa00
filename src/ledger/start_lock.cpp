// The lock is a hidden subfolder, because making one is atomic on network file systems too. One
// that is stale is not removed to be taken again, since two waiters might both do that. They all
// move on to the next name, and whoever gets it removes the earlier ones as well.
#include "ledger/start_lock.hpp"

#include <chrono>
#include <optional>
#include <thread>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "ledger/folders.hpp"

namespace nqueens::ledger {
namespace {

namespace fs = std::filesystem;

// A lock lasts for one write, so an older one was left by a process that was killed.
constexpr std::chrono::seconds kLongestHold{3};
constexpr std::chrono::milliseconds kBetweenTries{10};
// Some file systems refuse a name that is taken as if they could not be written.
constexpr int kMostRefusals = 20;

// Damage is for readers to report. It must not keep a writer from saving its records.
std::optional<Folders> ledger_in(const fs::path& folder) {
  try {
    Folders folders({&folder, 1});
    return folders.is_started() ? std::optional(std::move(folders)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

fs::path lock_in(const fs::path& folder, int number) {
  return folder / formatted(".starting-{}", number);
}

}  // namespace

StartLock::StartLock(const fs::path& folder, const Header& header) : folder_(folder) {
  std::optional<Folders> found = ledger_in(folder);
  int refusals = 0;
  for (auto waited = 0 * kBetweenTries; !found && held_ == 0; waited += kBetweenTries) {
    const int number = 1 + static_cast<int>(waited / kLongestHold);
    std::error_code error;
    if (fs::create_directory(lock_in(folder, number), error)) {
      held_ = number;
    } else if (error && ++refusals > kMostRefusals) {
      return;  // A folder that cannot be written is reported when the file is made.
    } else {
      std::this_thread::sleep_for(kBetweenTries);
    }
    found = ledger_in(folder);
  }
  if (!found || found->header() == header) return;
  release();
  refuse_other_problem(folder, found->puzzle());
}

StartLock::~StartLock() { release(); }

void StartLock::release() {
  std::error_code ignored;
  for (; held_ > 0; --held_) fs::remove(lock_in(folder_, held_), ignored);
}

}  // namespace nqueens::ledger
