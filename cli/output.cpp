#include "output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include <nqueens/error.hpp>

namespace nqueens::cli {

void tell(std::string_view message) {
  std::fprintf(stderr, "nqueens: %.*s\n", static_cast<int>(message.size()), message.data());
}

std::vector<Option> output_options() {
  return {{"-o", "FILE", "Write to FILE, whose extension picks the format"},
          {"--quiet", "", "Show no progress"}};
}

std::string chosen_format(const Arguments& arguments, const std::vector<std::string>& formats,
                          const std::string& fallback) {
  if (const auto format = arguments.text("--format")) return *format;
  std::string extension = std::filesystem::path(arguments.text("-o").value_or("")).extension();
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (extension == ".htm") extension = ".html";
  for (const std::string& format : formats) {
    if (extension == "." + format) return format;
  }
  for (const char* other : {".json", ".fen", ".svg", ".png", ".html"}) {
    if (extension == other) {
      throw InputError(fmt::format("this command cannot write {} files; see its --format", other));
    }
  }
  return fallback;
}

template <typename Action>
void Output::attempt(const Action& action) const {
  try {
    action();
  } catch (const std::system_error& error) {
    const std::error_code cause = error.code();
    const std::string message = fmt::format("cannot write {}: {}", name_, cause.message());
    if (cause == std::errc::no_such_file_or_directory || cause == std::errc::is_a_directory ||
        cause == std::errc::not_a_directory) {
      throw InputError(message);
    }
    throw SystemError(message);
  }
}

Output::Output(const Arguments& arguments) {
  const std::string path = arguments.text("-o").value_or("-");
  if (path == "-" || path == "/dev/stdout") return;
  if (path.empty()) throw InputError("-o needs a file name");
  name_ = path;
  attempt([&] {
    std::error_code unknown;
    const std::filesystem::file_status status = std::filesystem::status(path, unknown);
    if (exists(status) && !is_regular_file(status)) {
      stream_ = platform::File::open_to_write(path);
    } else {
      replacement_.emplace(path);
    }
  });
}

void Output::write(std::string_view bytes) {
  attempt([&] { file().write(bytes); });
}

void Output::commit() {
  if (replacement_) attempt([this] { replacement_->commit(); });
}

Sink Output::sink() {
  return [this](std::string_view bytes) { write(bytes); };
}

bool Output::is_terminal() const { return file().is_terminal(); }

}  // namespace nqueens::cli
