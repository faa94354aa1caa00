#pragma once

#include <string_view>

#include <nqueens/export.hpp>

namespace nqueens {

/// The library's version, such as `1.0.0`.
NQUEENS_API std::string_view version();

/// The cores that this process may use, by affinity and cgroup quota.
NQUEENS_API int usable_cores();

}  // namespace nqueens
