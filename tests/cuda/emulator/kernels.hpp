#pragma once

#include <functional>
#include <string_view>

namespace emulator {

// Copies a launch's arguments, and gives what each lane is to run.
using Kernel = std::function<std::function<void()>(void** arguments)>;

// Null if there is none of that name.
Kernel* find_kernel(std::string_view name);

}  // namespace emulator
