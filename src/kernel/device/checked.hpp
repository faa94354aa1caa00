#pragma once

#include <memory>

#include "kernel/device/device.hpp"

namespace nqueens::kernel {

// Opens a device of any back end, and holds it to the CPU: on a few small units at once, and then
// on parts of its real results, from the first unit on. A difference or a failure throws
// SystemError, which names the device.
//
// After each check, checking rests for `rest` times as long as that one took.
std::unique_ptr<Counter> open_checked(Device& device, int rest = 20);

}  // namespace nqueens::kernel
