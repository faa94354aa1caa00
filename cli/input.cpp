#include "input.hpp"

#include <fmt/core.h>

#include <system_error>

#include <nqueens/error.hpp>

namespace nqueens::cli {
namespace {

template <typename Action>
auto reading(const std::string& name, const Action& action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw InputError(fmt::format("cannot read {}: {}", name, error.code().message()));
  }
}

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path), file_(reading(name_, [&] {
        return path == "-" ? platform::File::standard_input() : platform::File::open_to_read(path);
      })) {}

Source Input::source() const {
  return
      [this](std::span<char> buffer) { return reading(name_, [&] { return file_.read(buffer); }); };
}

}  // namespace nqueens::cli
