#pragma once

#include <cstdint>

namespace nqueens::kernel {

// What a device finds for one part of a unit: black times white, added over the sets of odd
// columns. The host applies the weights, in 128 bits. opencl/count.cl has the same layout.
struct Sums {
  std::uint64_t below;  // For the sets whose key is less than that of the even rows.
  std::uint64_t tied;
  std::uint64_t placements;
  std::uint64_t overflowed;  // Not 0 if a factor was too large for these sums to be trusted.
};

}  // namespace nqueens::kernel
