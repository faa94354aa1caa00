#pragma once

#include <filesystem>

#include "platform/file.hpp"

namespace nqueens::platform {

// New contents for a file. They go to a temporary file beside it, which `commit` renames, and which
// the destructor or a signal otherwise removes. Failures throw std::system_error.
class Replacement {
 public:
  explicit Replacement(const std::filesystem::path& path);
  ~Replacement();
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;

  [[nodiscard]] const File& file() const { return file_; }
  void commit();

 private:
  std::filesystem::path target_;
  std::filesystem::path temporary_;  // Empty once committed.
  File file_;
};

}  // namespace nqueens::platform
