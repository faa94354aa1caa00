#include "ledger/file_writer.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <random>
#include <utility>

#include <nqueens/error.hpp>

namespace nqueens::ledger {
namespace {

// So that the new file's name survives a power cut. Not every file system can do this.
void sync_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

FileWriter::FileWriter(const std::filesystem::path& folder, std::string_view label, Header header)
    : header_(std::move(header)) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw SystemError(
        fmt::format("cannot make the ledger folder {}: {}", folder.string(), error.message()));
  }
  // Random, so that files from any number of machines can be copied into one folder.
  std::random_device random;
  path_ = folder / fmt::format("{}-{:08x}{:08x}{}", label, random(), random(), kExtension);
  descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail();
  try {
    write(header_.text());
    sync();
  } catch (const SystemError&) {
    close(descriptor_);
    unlink(path_.c_str());
    throw;
  }
  sync_folder(folder);
}

FileWriter::~FileWriter() { close(descriptor_); }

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
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
    needs_sync_ = true;
  }
}

void FileWriter::sync() {
  if (!std::exchange(needs_sync_, false)) return;
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail();
  last_sync_ = Clock::now();
}

void FileWriter::fail() {
  has_failed_ = true;
  throw SystemError(fmt::format("cannot write {}: {}", path_.string(), std::strerror(errno)));
}

}  // namespace nqueens::ledger
