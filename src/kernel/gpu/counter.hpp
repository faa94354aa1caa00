#pragma once

#include <memory>

#include "kernel/counter.hpp"
#include "kernel/gpu/device.hpp"

namespace nqueens::kernel::gpu {

// While one stream's thread prepares a unit or checks it, the other keeps the device busy.
inline constexpr int kStreamsPerDevice = 2;

// Counts on a device, and holds it to the CPU: on a few small units at once, and then on pieces
// of the real ones. A difference or a failure throws SystemError, which names the device.
std::unique_ptr<Counter> make_counter(Device& device, Overrides overrides = {});

}  // namespace nqueens::kernel::gpu
