#pragma once

#include <filesystem>
#include <optional>

namespace nqueens::platform {

// The tightest CPU quota on this process's cgroups, rounded up to whole cores.
std::optional<int> cgroup_cores(const std::filesystem::path& root = "/");

}  // namespace nqueens::platform
