#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "ledger/format.hpp"
#include "platform/file.hpp"

namespace nqueens::ledger {

// Adds a file to a ledger. No other process writes to it, so it needs no lock, and no append
// that is atomic, which network file systems lack. Failures throw SystemError.
class FileWriter {
 public:
  // Makes the folder if need be. The file's name starts with `label`.
  FileWriter(const std::filesystem::path& folder, std::string_view label, Header header);

  // Any thread may call this. It never waits for the disk.
  void add(const Record& record);

  // Hands what was added to the system, and about once a second, waits until it is on the disk.
  void flush();
  // Does both now.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  void write(std::string_view bytes);
  void sync();
  template <typename Action>
  void attempt(const Action& action);

  Header header_;
  std::filesystem::path path_;
  std::optional<platform::File> file_;
  bool has_failed_ = false;
  bool needs_sync_ = false;
  Clock::time_point last_sync_ = Clock::now();
  std::mutex mutex_;
  std::string pending_;
};

}  // namespace nqueens::ledger
