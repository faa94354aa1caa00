#pragma once

#include <memory>
#include <span>
#include <stop_token>
#include <string_view>

#include "count/unit.hpp"

namespace nqueens::counting {

// Turns units into tallies, on one thread. It keeps its working memory from unit to unit.
class Counter {
 public:
  virtual ~Counter() = default;

  // Throws Stopped soon after `stop` is requested.
  virtual Tally count(const Unit& unit, const std::stop_token& stop) = 0;
};

struct Kernel {
  std::string_view name;
  std::unique_ptr<Counter> (*make_counter)();
};

// Those that this processor and operating system can run, fastest first.
std::span<const Kernel> kernels();

// The fastest if `name` is empty. Throws InputError if there is none of that name here.
const Kernel& find_kernel(std::string_view name);

}  // namespace nqueens::counting
