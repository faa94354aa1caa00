#include "input.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include <nqueens/error.hpp>

namespace nqueens::cli {

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail();
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

Source Input::source() const {
  return [this](std::span<char> buffer) {
    while (true) {
      const ssize_t size = read(descriptor_, buffer.data(), buffer.size());
      if (size >= 0) return static_cast<std::size_t>(size);
      if (errno != EAGAIN && errno != EINTR) fail();
      pollfd readable = {.fd = descriptor_, .events = POLLIN};
      poll(&readable, 1, -1);
    }
  };
}

bool Input::is_terminal() const { return isatty(descriptor_) != 0; }

void Input::fail() const {
  throw InputError(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
}

}  // namespace nqueens::cli
