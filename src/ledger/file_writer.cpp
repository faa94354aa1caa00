#include "ledger/file_writer.hpp"

#include <fmt/core.h>

#include <system_error>
#include <utility>

#include <nqueens/error.hpp>

namespace nqueens::ledger {

template <typename Action>
void FileWriter::attempt(const Action& action) {
  try {
    action();
  } catch (const std::system_error& error) {
    has_failed_ = true;
    throw SystemError(fmt::format("cannot write {}: {}", path_.string(), error.code().message()));
  }
}

FileWriter::FileWriter(const std::filesystem::path& folder, std::string_view label, Header header)
    : header_(std::move(header)) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw SystemError(
        fmt::format("cannot make the ledger folder {}: {}", folder.string(), error.message()));
  }
  // Random, so that files from any number of machines can be copied into one folder.
  path_ = folder / fmt::format("{}-{}{}", label, platform::random_name(), kExtension);
  attempt([this] { file_ = platform::File::create(path_); });
  try {
    write(header_.text());
    sync();
  } catch (const SystemError&) {
    file_.reset();
    std::filesystem::remove(path_, error);
    throw;
  }
  platform::sync_folder(folder);
}

void FileWriter::add(const Record& record) {
  const std::string line = header_.line_of(record);
  const std::scoped_lock lock(mutex_);
  pending_ += line;
}

void FileWriter::flush() {
  // A failed write may have torn a record, and a torn record must stay the last.
  if (has_failed_) return;
  std::string lines;
  {
    const std::scoped_lock lock(mutex_);
    lines.swap(pending_);
  }
  write(lines);
  if (Clock::now() - last_sync_ >= std::chrono::seconds(1)) sync();
}

void FileWriter::finish() {
  flush();
  if (!has_failed_) sync();
}

void FileWriter::write(std::string_view bytes) {
  needs_sync_ = needs_sync_ || !bytes.empty();
  attempt([&] { file_->write(bytes); });
}

void FileWriter::sync() {
  if (!std::exchange(needs_sync_, false)) return;
  attempt([this] { file_->sync(); });
  last_sync_ = Clock::now();
}

}  // namespace nqueens::ledger
