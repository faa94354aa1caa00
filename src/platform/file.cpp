#include "platform/file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

namespace nqueens::platform {
namespace {

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

// A parent may hand over a descriptor that does not block.
void wait_or_throw(int descriptor, short event) {
  if (errno != EAGAIN && errno != EINTR) throw_errno();
  pollfd ready = {.fd = descriptor, .events = event};
  ::poll(&ready, 1, -1);
}

}  // namespace

File File::open_with(const std::filesystem::path& path, int flags) {
  const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0) throw_errno();
  return {descriptor, true};
}

File File::open_to_read(const std::filesystem::path& path) { return open_with(path, O_RDONLY); }

File File::open_to_write(const std::filesystem::path& path) { return open_with(path, O_WRONLY); }

File File::create(const std::filesystem::path& path) {
  return open_with(path, O_WRONLY | O_CREAT | O_EXCL);
}

File File::standard_input() { return {STDIN_FILENO, false}; }
File File::standard_output() { return {STDOUT_FILENO, false}; }
File File::standard_error() { return {STDERR_FILENO, false}; }

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(is_owned_, other.is_owned_);
  return *this;
}

File::~File() {
  if (is_owned_) ::close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) const {
  while (true) {
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size >= 0) return size;
    wait_or_throw(descriptor_, POLLIN);
  }
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else {
      wait_or_throw(descriptor_, POLLOUT);
    }
  }
}

void File::sync() const {
  if (::fsync(descriptor_) != 0 && errno != EINVAL) throw_errno();
}

bool File::is_terminal() const { return ::isatty(descriptor_) != 0; }

void sync_folder(const std::filesystem::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

void require_write_access(const std::filesystem::path& path) {
  if (::access(path.c_str(), W_OK) != 0) throw_errno();
}

std::string random_name() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace nqueens::platform
