#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nqueens/stream.hpp>

#include "command.hpp"
#include "platform/replacement.hpp"

namespace nqueens::cli {

// Writes "nqueens: MESSAGE" as a line on standard error.
void tell(std::string_view message);

// -o and --quiet.
std::vector<Option> output_options();

// --format, else the one that the extension of -o names, else `fallback`.
std::string chosen_format(const Arguments& arguments, const std::vector<std::string>& formats,
                          const std::string& fallback);

// Standard output, or the file that -o names. That file is replaced only by `commit`, so a run
// that fails leaves it as it was. Nothing is buffered. Failures throw SystemError.
class Output {
 public:
  explicit Output(const Arguments& arguments);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  void write(std::string_view bytes);
  void commit();

  [[nodiscard]] Sink sink();
  [[nodiscard]] bool is_terminal() const;

 private:
  [[nodiscard]] const platform::File& file() const {
    return replacement_ ? replacement_->file() : stream_;
  }
  template <typename Action>
  void attempt(const Action& action) const;

  std::string name_ = "standard output";
  platform::File stream_ = platform::File::standard_output();
  std::optional<platform::Replacement> replacement_;
};

}  // namespace nqueens::cli
