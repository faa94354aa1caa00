#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include <nqueens/stream.hpp>

#include "command.hpp"
#include "platform/destination.hpp"
#include "rescue.hpp"

namespace nqueens::cli {

// -o, --time-limit and --quiet, which every command takes.
std::vector<Option> common_options();

// --format, else the one that the extension of -o names, else `fallback`. Throws InputError if the
// extension promises a picture, a document or a format that is not among these.
std::string chosen_format(const Arguments& arguments, const std::vector<std::string>& formats,
                          const std::string& fallback);

template <typename Enum>
Enum chosen_format(const Arguments& arguments, Enum fallback) {
  const std::string name = chosen_format(arguments, names_of<Enum>(), "");
  return find_named<Enum>(name).value_or(fallback);
}

// Standard output, or the file that -o names. Make it before the work, because that tries it. A
// file changes only at `commit`, so a run that fails leaves it as it was. Nothing is buffered.
// Failures throw SystemError.
class Output {
 public:
  explicit Output(const Arguments& arguments);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  void write(std::string_view bytes);
  // Says that the work is done. If a later write fails, the result is kept elsewhere, and `commit`
  // throws an error that says where.
  void protect_result() { is_protected_ = true; }
  void commit();

  // Writes some finished result, and throws at once if it had to be kept elsewhere.
  void write_result(std::string_view bytes);
  // The same for the last of it, followed by `commit`.
  void finish(std::string_view bytes);

  [[nodiscard]] Sink sink();
  [[nodiscard]] bool is_file() const { return destination_->is_staged(); }
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  [[nodiscard]] bool is_same_file_as(const Output& other) const {
    return destination_->is_same_as(*other.destination_);
  }
  [[nodiscard]] bool takes_colour() const;
  // Throws InputError if this is a terminal.
  void require_no_terminal_for_png() const;

 private:
  [[nodiscard]] std::string cannot_write(const std::system_error& error) const;
  void start_rescue(const std::system_error& error);

  std::string name_ = "standard output";
  std::optional<platform::Destination> destination_;
  bool is_terminal_ = false;
  bool is_protected_ = false;
  std::optional<Rescue> rescue_;
  std::string failure_;
};

}  // namespace nqueens::cli
