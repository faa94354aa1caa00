#include "platform/cores.hpp"

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <array>
#include <fstream>
#include <string>
#include <thread>

#include <nqueens/control.hpp>
#include <nqueens/info.hpp>

namespace nqueens::platform {
namespace {

namespace fs = std::filesystem;

// Version 2 keeps "QUOTA PERIOD" in one file, and version 1 uses two. No quota is "max" or -1.
std::optional<int> quota_in(const fs::path& group) {
  long long quota = 0;
  long long period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::min<long long>((quota + period - 1) / period, kMaxThreads));
}

int affinity_cores() {
#ifdef __linux__
  std::array<cpu_set_t, 8> allowed{};
  if (sched_getaffinity(0, sizeof allowed, allowed.data()) == 0) {
    return CPU_COUNT_S(sizeof allowed, allowed.data());
  }
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

}  // namespace

std::optional<int> cgroup_cores(const fs::path& root) {
  std::optional<int> tightest;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is ID:CONTROLLERS:PATH, and version 2 names no controllers.
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) {
      continue;
    }
    const fs::path mount = root / "sys/fs/cgroup" / (controllers.empty() ? "" : "cpu");
    for (fs::path group = fs::path(path).relative_path();; group = group.parent_path()) {
      if (const auto cores = quota_in(mount / group)) {
        tightest = std::min(*cores, tightest.value_or(*cores));
      }
      if (group.empty()) break;
    }
  }
  return tightest;
}

}  // namespace nqueens::platform

int nqueens::usable_cores() {
  return std::clamp(platform::affinity_cores(), 1, platform::cgroup_cores().value_or(kMaxThreads));
}
