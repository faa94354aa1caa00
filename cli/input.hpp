#pragma once

#include <string>

#include <nqueens/stream.hpp>

#include "platform/file.hpp"

namespace nqueens::cli {

// A file to read, or standard input for "-". Failures throw InputError.
class Input {
 public:
  explicit Input(const std::string& path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  // Returns what is at hand without waiting for a full buffer, so typed lines are answered.
  [[nodiscard]] Source source() const;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const { return file_.is_terminal(); }

 private:
  std::string name_;
  platform::File file_;
};

}  // namespace nqueens::cli
