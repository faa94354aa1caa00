#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace nqueens::platform {

// An open file, with no buffer. Failures throw std::system_error, for the caller to put into words.
class File {
 public:
  static File open_to_read(const std::filesystem::path& path);
  // For something that exists, such as a device or a pipe.
  static File open_to_write(const std::filesystem::path& path);
  // Fails if the name is taken.
  static File create(const std::filesystem::path& path);

  // These stay open afterwards.
  static File standard_input();
  static File standard_output();
  static File standard_error();

  File(File&& other) noexcept
      : descriptor_(other.descriptor_), is_owned_(std::exchange(other.is_owned_, false)) {}
  File& operator=(File&& other) noexcept;
  ~File();

  // Waits for some bytes, but not for a full buffer. Returns how many, or 0 at the end.
  [[nodiscard]] std::size_t read(std::span<char> buffer) const;
  void write(std::string_view bytes) const;
  // Waits until what was written is on the disk, if the file system can do that.
  void sync() const;

  [[nodiscard]] bool is_terminal() const;

 private:
  File(int descriptor, bool is_owned) : descriptor_(descriptor), is_owned_(is_owned) {}
  static File open_with(const std::filesystem::path& path, int flags);

  int descriptor_;
  bool is_owned_;
};

// So that the names in a folder survive a power cut. Not every file system can, so it never fails.
void sync_folder(const std::filesystem::path& folder);

// Throws std::system_error unless this process may write to the file.
void require_write_access(const std::filesystem::path& path);

// Sixteen hexadecimal digits, for a file name that no other process on any machine will pick.
std::string random_name();

}  // namespace nqueens::platform
