#include "ledger/folders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>
#include <system_error>

#include <nqueens/error.hpp>

#include "ledger/file_reader.hpp"
#include "platform/file.hpp"

namespace nqueens::ledger {
namespace {

namespace fs = std::filesystem;

FileReader reader_of(const fs::path& path) {
  const auto cannot_read = [path](const std::system_error& error) {
    return fmt::format("cannot read {}: {}", path.string(), error.code().message());
  };
  std::shared_ptr<platform::File> file;
  try {
    file = std::make_shared<platform::File>(platform::File::open_to_read(path));
  } catch (const std::system_error& error) {
    throw InputError(cannot_read(error));
  }
  const auto read = [=](std::span<char> buffer) {
    try {
      return file->read(buffer);
    } catch (const std::system_error& error) {
      throw SystemError(cannot_read(error));
    }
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

Puzzle puzzle_of(const FileReader& reader) {
  try {
    return reader.header()->puzzle();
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
    const FileReader reader = reader_of(file);
    if (!reader.header()) continue;
    first_file_ = file;
    header_ = reader.header();
    header_line_ = reader.line();
    puzzle_ = puzzle_of(reader);
    break;
  }
}

const plan::Plan& Folders::plan() const {
  try {
    if (!plan_) plan_ = header_->make_plan();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", Place{&first_file_, header_line_}.text(), error.what()));
  }
  return *plan_;
}

void Folders::for_each_record(const std::stop_token& stop,
                              const std::function<void(const Record&, Place)>& visit) const {
  if (!is_started()) return;
  const std::uint64_t units = plan().units();
  for (const fs::path& file : files_) {
    FileReader reader = reader_of(file);
    if (reader.header() && reader.header() != header_) {
      throw InputError(fmt::format("these are ledgers of different problems: {} ({}) and {} ({})",
                                   first_file_.string(), describe(puzzle_), file.string(),
                                   describe(puzzle_of(reader))));
    }
    while (const std::optional<Record> record = reader.next()) {
      if (stop.stop_requested()) throw Stopped();
      if (record->unit >= units) reader.fail("the plan has no unit of this number");
      visit(*record, {&file, reader.line()});
    }
  }
}

Folders open_started(std::span<const fs::path> folders) {
  if (folders.empty()) throw InputError("no ledger was given");
  Folders opened(folders);
  if (!opened.is_started()) {
    throw InputError(fmt::format("there is no ledger file in {}", folders.front().string()));
  }
  return opened;
}

}  // namespace nqueens::ledger
