// What kernels.cu takes from CUDA and from ptx.cuh, for a C++ compiler. Each function follows the
// pseudo-code of its instruction in NVIDIA's PTX ISA manual.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "warp.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): CUDA's names.
#define __device__
#define __global__
#define __forceinline__ inline
#define __grid_constant__
#define __launch_bounds__(...)
#define __shared__ static

struct alignas(8) uint2 {
  unsigned x, y;
};
struct alignas(16) uint4 {
  unsigned x, y, z, w;
};

static const emulator::Index& blockIdx = emulator::block;
static const emulator::Index& gridDim = emulator::grid;
static const emulator::Index& threadIdx = emulator::thread;

inline unsigned min(unsigned a, unsigned b) { return std::min(a, b); }
inline int __popc(unsigned bits) { return std::popcount(bits); }

template <typename Item>
Item __ldg(const Item* item) {
  return *item;
}

inline unsigned atomicAdd(unsigned* sum, unsigned value) { return (*sum += value) - value; }

// shf.l.wrap
inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>((std::uint64_t{high} << 32 | low) << shift % 32 >> 32);
}

// prmt
inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  const std::uint64_t bytes = std::uint64_t{high} << 32 | low;
  unsigned result = 0;
  for (int i = 0; i < 4; ++i) {
    result |= static_cast<unsigned>(bytes >> 8 * (selector >> 4 * i & 7) & 255) << 8 * i;
  }
  return result;
}

inline void __syncwarp() { emulator::meet(emulator::Reason::barrier); }

template <typename Value>
Value __shfl_sync(unsigned /*lanes*/, Value value, unsigned from) {
  emulator::offer().value = value;
  return static_cast<Value>(emulator::meet(emulator::Reason::shuffle)[from % 32].value);
}

template <typename Value>
Value __shfl_xor_sync(unsigned lanes, Value value, unsigned mask) {
  return __shfl_sync(lanes, value, threadIdx.x ^ mask);
}

inline int __any_sync(unsigned /*lanes*/, bool value) {
  emulator::offer().value = value ? 1 : 0;
  return static_cast<int>(std::ranges::any_of(emulator::meet(emulator::Reason::vote),
                                              [](const auto& offer) { return offer.value != 0; }));
}

inline unsigned __reduce_add_sync(unsigned /*lanes*/, unsigned value) {
  emulator::offer().value = value;
  std::uint64_t sum = 0;
  for (const emulator::Offer& offer : emulator::meet(emulator::Reason::sum)) sum += offer.value;
  return static_cast<unsigned>(sum);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace nqueens::kernel::cuda {

// mma.m16n8k256
inline void add_bit_product(unsigned (&sums)[4], unsigned left0, unsigned left1, unsigned left2,
                            unsigned left3, unsigned right0, unsigned right1) {
  const unsigned lane = threadIdx.x % 32;
  emulator::offer().fragments = {left0, left1, left2, left3, right0, right1};
  const auto& all = emulator::meet(emulator::Reason::product);
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned row = lane / 4 + i / 2 * 8;
    const unsigned column = lane % 4 * 2 + i % 2;
    for (unsigned word = 0; word < 8; ++word) {
      const unsigned left = all[row % 8 * 4 + word % 4].fragments[word / 4 * 2 + row / 8];
      sums[i] += std::popcount(left & all[column * 4 + word % 4].fragments[4 + word / 4]);
    }
  }
}

inline unsigned blend(unsigned mask, unsigned a, unsigned b) { return (a & mask) | (b & ~mask); }
inline unsigned top_bit(unsigned bits) { return 31 - std::countl_zero(bits); }
inline void keep_in_register(unsigned& /*value*/) {}

template <typename Item>
Item* element(Item* array, unsigned index) {
  return array + index;
}

inline void add_if(unsigned condition, unsigned* sum, unsigned value) {
  if (condition != 0 && value != 0) *sum += value;
}

inline unsigned add_from_below(unsigned value, unsigned distance) {
  const unsigned lane = threadIdx.x % 32;
  const unsigned below = __shfl_sync(~0U, value, lane - distance);
  return lane >= distance ? value + below : value;
}

}  // namespace nqueens::kernel::cuda
