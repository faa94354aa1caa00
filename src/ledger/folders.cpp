#include "ledger/folders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <set>

#include <nqueens/error.hpp>

#include "ledger/file_reader.hpp"

namespace nqueens::ledger {
namespace {

namespace fs = std::filesystem;

FileReader open(const fs::path& path) {
  const auto cannot_read = [path] {
    return fmt::format("cannot read {}: {}", path.string(), std::strerror(errno));
  };
  std::FILE* const opened = std::fopen(path.c_str(), "rbe");
  if (opened == nullptr) throw InputError(cannot_read());
  const std::shared_ptr<std::FILE> file(opened, [](std::FILE* done) { std::fclose(done); });
  const auto read = [=](std::span<char> buffer) -> std::size_t {
    // The end is final, so that a record that is being written does not come in two pieces.
    if (std::feof(file.get()) != 0) return 0;
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) throw SystemError(cannot_read());
    return size;
  };
  return {read, path.string()};
}

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    // Hidden files are such things as the resource forks that macOS adds to a copy.
    if (entry->path().extension() == kExtension &&
        !entry->path().filename().string().starts_with('.') && !entry->is_directory(error)) {
      files.push_back(entry->path());
    }
  }
  if (error) {
    throw InputError(
        fmt::format("cannot read the ledger folder {}: {}", folder.string(), error.message()));
  }
  return files;
}

run::Problem problem_of(const FileReader& reader) {
  try {
    return reader.header()->problem();
  } catch (const InputError& error) {
    reader.fail(error.what());
  }
}

}  // namespace

std::string Place::text() const { return fmt::format("{}:{}", file->string(), line); }

Folders::Folders(std::span<const fs::path> folders) {
  std::set<fs::path> seen;
  for (const fs::path& folder : folders) {
    const std::vector<fs::path> files = files_in(folder);
    if (files.empty() || !seen.insert(fs::canonical(folder)).second) continue;
    in_use_.push_back(folder);
    files_.insert(files_.end(), files.begin(), files.end());
  }
  std::ranges::sort(files_);
  for (const fs::path& file : files_) {
    const FileReader reader = open(file);
    if (!reader.header()) continue;
    first_file_ = file;
    header_ = reader.header();
    problem_.emplace(problem_of(reader));
    break;
  }
}

void Folders::for_each_record(const std::stop_token& stop,
                              const std::function<void(const Record&, Place)>& visit) const {
  if (!problem_) return;
  for (const fs::path& file : files_) {
    FileReader reader = open(file);
    if (reader.header() && reader.header() != header_) {
      throw InputError(fmt::format("these are ledgers of different problems: {} ({}) and {} ({})",
                                   first_file_.string(), describe(problem_->puzzle()),
                                   file.string(), describe(problem_of(reader).puzzle())));
    }
    while (const std::optional<Record> record = reader.next()) {
      if (stop.stop_requested()) throw Stopped();
      if (record->unit >= problem_->units()) reader.fail("the plan has no unit of this number");
      visit(*record, {&file, reader.line()});
    }
  }
}

}  // namespace nqueens::ledger
