// Keeps a finished result that could not be written where it should go, or a disk that filled up
// during days of counting would cost the user the count. A short text is kept for the error
// message, and anything else in a file of the temporary folder or the current one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "platform/file.hpp"

namespace nqueens::cli {

class Rescue {
 public:
  void write(std::string_view bytes);
  // Takes the first `size` bytes of a file.
  void copy(const platform::File& file, std::uint64_t size);

  // To follow "the result", as in "is saved in /tmp/x". It may be the result itself.
  [[nodiscard]] std::string finish();

 private:
  void move_to_file();
  void give_up();

  std::string held_;
  std::filesystem::path path_;
  std::optional<platform::File> file_;
  bool is_lost_ = false;
};

}  // namespace nqueens::cli
