#include "platform/replacement.hpp"

#include "platform/signals.hpp"

namespace nqueens::platform {
namespace {

namespace fs = std::filesystem;

// The file that any link leads to, so that renaming keeps the link.
fs::path writable_target(const fs::path& path) {
  std::error_code unknown;
  if (fs::exists(path, unknown)) require_write_access(path);
  const fs::path target = fs::weakly_canonical(path, unknown);
  return unknown ? path : target;
}

}  // namespace

Replacement::Replacement(const fs::path& path)
    : target_(writable_target(path)),
      temporary_(target_.parent_path() / (".nqueens-" + random_name())),
      file_(File::create(temporary_)) {
  remove_on_signal(temporary_.c_str());
  std::error_code absent;
  const fs::perms permissions = fs::status(target_, absent).permissions();
  if (!absent) fs::permissions(temporary_, permissions & fs::perms::all, absent);
}

Replacement::~Replacement() {
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
  remove_on_signal(nullptr);
}

void Replacement::commit() {
  file_.sync();
  fs::rename(temporary_, target_);
  remove_on_signal(nullptr);
  temporary_.clear();
}

}  // namespace nqueens::platform
