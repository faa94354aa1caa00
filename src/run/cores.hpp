#pragma once

#include <filesystem>
#include <optional>

#include <nqueens/control.hpp>

namespace nqueens::run {

// The tightest CPU quota on this process's cgroups, rounded up to whole cores.
std::optional<int> cgroup_cores(const std::filesystem::path& root = "/");

int available_cores();

// The threads that a call should use. Throws InputError if the request is out of range.
int thread_count(const Control& control);

}  // namespace nqueens::run
