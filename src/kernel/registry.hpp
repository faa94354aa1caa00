#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "kernel/counter.hpp"

namespace nqueens::kernel {

struct Kernel {
  std::string_view name;
  std::unique_ptr<Counter> (*make_counter)();
};

// Those that this processor and operating system can run, fastest first.
std::span<const Kernel> kernels();

// The fastest if `name` is empty. Throws InputError if there is none of that name here.
const Kernel& find_kernel(std::string_view name);

}  // namespace nqueens::kernel
