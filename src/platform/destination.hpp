#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "platform/file.hpp"

namespace nqueens::platform {

// Where a program's output goes. A path ends up as the shell's `>` would leave it, but a regular
// file changes only at `commit`, so a run that fails leaves it as it was. The constructors try the
// destination. Failures throw std::system_error.
class Destination {
 public:
  explicit Destination(File stream);
  explicit Destination(const std::filesystem::path& path);
  ~Destination();
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;

  void write(std::string_view bytes);
  // The bytes of the writes that succeeded.
  [[nodiscard]] std::uint64_t size() const { return size_; }

  // What is written to. If it is staged, it can be read back.
  [[nodiscard]] const File& file() const { return file_; }
  [[nodiscard]] bool is_staged() const { return !target_.empty(); }

  // Whether both would end up in one file.
  [[nodiscard]] bool is_same_as(const Destination& other) const;

  // Afterwards a regular file is on the disk.
  void commit();

 private:
  void stage();
  void stage_beside_target();
  void remove_temporary();
  void copy_to_target() const;

  File file_ = File::standard_output();
  std::filesystem::path target_;     // Empty for a stream.
  std::filesystem::path temporary_;  // Empty if the staged file has no name.
  std::uint64_t size_ = 0;
  std::uint64_t sent_to_disk_ = 0;
};

}  // namespace nqueens::platform
