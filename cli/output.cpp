#include "output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include <nqueens/error.hpp>

#include "signals.hpp"

namespace nqueens::cli {
namespace {

mode_t default_permissions() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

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

Output::Output(const Arguments& arguments) : descriptor_(STDOUT_FILENO) {
  const std::string path = arguments.text("-o").value_or("-");
  if (path == "-" || path == "/dev/stdout") return;
  if (path.empty()) throw InputError("-o needs a file name");
  name_ = path;
  struct stat existing = {};
  const bool exists = stat(path.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail();
  open_draft();
  fchmod(descriptor_, exists ? existing.st_mode & 0777 : default_permissions());
}

// The draft lies beside the file that any link leads to, so that renaming it keeps the link.
void Output::open_draft() {
  std::error_code unresolved;
  std::filesystem::path target = std::filesystem::weakly_canonical(name_, unresolved);
  if (unresolved) target = name_;
  target_ = target;
  draft_ = target.parent_path() / ".nqueens-XXXXXX";
  descriptor_ = mkstemp(draft_.data());
  if (descriptor_ < 0) fail();
  remove_on_signal(draft_.c_str());
}

Output::~Output() {
  if (descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  remove_on_signal(nullptr);
}

void Output::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd writable = {.fd = descriptor_, .events = POLLOUT};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::commit() {
  if (draft_.empty()) return;
  if (fsync(descriptor_) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  remove_on_signal(nullptr);
  draft_.clear();
}

Sink Output::sink() {
  return [this](std::string_view bytes) { write(bytes); };
}

bool Output::is_terminal() const { return isatty(descriptor_) != 0; }

void Output::fail() const {
  const int cause = errno;
  const std::string message = fmt::format("cannot write {}: {}", name_, std::strerror(cause));
  if (cause == ENOENT || cause == EISDIR || cause == ENOTDIR) throw InputError(message);
  throw SystemError(message);
}

}  // namespace nqueens::cli
