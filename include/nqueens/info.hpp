#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nqueens/export.hpp>

namespace nqueens {

/// The library's version, such as `1.1.0`.
NQUEENS_API std::string_view version();

/// The cores that this process may use, by affinity and cgroup quota.
NQUEENS_API int usable_cores();

/// The counting kernels that run on this machine, fastest first.
NQUEENS_API std::vector<std::string> kernel_names();

struct Device {
  std::string id;  ///< `cpu`, or such as `cuda:0` or `opencl:1`.
  std::string name;
  bool is_gpu = false;
};

/// The CPU, then any CUDA and OpenCL devices: a card may be both. This starts their drivers, which
/// can take a second.
NQUEENS_API std::vector<Device> devices();

}  // namespace nqueens
