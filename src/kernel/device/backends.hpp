#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/device/device.hpp"

namespace nqueens::kernel {

using Devices = std::vector<std::shared_ptr<Device>>;

struct Found {
  Devices devices = {};
  std::string advice = {};  // For someone who expected a device that is not among them.
};

struct Backend {
  std::string_view name;  // Its devices' ids are NAME:NUMBER.
  Found (*find)();        // Starts its drivers, which can take a second.
};

// Fastest first. One that this build lacks finds nothing, and says so.
std::span<const Backend> backends();

inline constexpr std::string_view kCpu = "cpu";

// The devices with those ids, each once, and none for `cpu`. `gpu` stands for every GPU, by the
// fastest back end that has it. Throws InputError, with advice, if one is not here.
Devices choose_devices(std::span<const std::string> ids,
                       std::span<const Backend> among = backends());

namespace cuda {
Found find_devices();
}
namespace opencl {
Found find_devices();
}

}  // namespace nqueens::kernel
