// All that the kernels use beyond plain CUDA. tests/cuda/emulator/lanes.hpp has a twin of each.
#pragma once

#include "kernel/cuda/arguments.hpp"

namespace nqueens::kernel::cuda {

// The warp multiplies a 16 x 256 matrix of bits by a 256 x 8 one, and adds the result to `sums`.
// Lane 4g + t holds word t of each of these (PTX ISA, "Matrix Fragments for mma.m16n8k256"):
//
//   left    bits 0-127  128-255      right   bits 0-127  128-255      sums    column 2t  2t + 1
//   row g      left0     left2      column g   right0    right1      row g         0       1
//   row g + 8  left1     left3                                       row g + 8     2       3
__device__ __forceinline__ void add_bit_product(Word (&sums)[4], Word left0, Word left1, Word left2,
                                                Word left3, Word right0, Word right1) {
  asm volatile(
      "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc"
      " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
      : "r"(left0), "r"(left1), "r"(left2), "r"(left3), "r"(right0), "r"(right1));
}

// The rest is plain to write, but nvcc makes two or three times the instructions of that.

// The bits of `a` where `mask` is set, and of `b` elsewhere.
__device__ __forceinline__ Word blend(Word mask, Word a, Word b) {
  Word blended;
  asm("lop3.b32 %0, %1, %2, %3, 0xca;" : "=r"(blended) : "r"(mask), "r"(a), "r"(b));
  return blended;
}

// The place of the highest bit, of which there must be one.
__device__ __forceinline__ Word top_bit(Word bits) {
  Word place;
  asm("bfind.u32 %0, %1;" : "=r"(place) : "r"(bits));
  return place;
}

template <typename Item>
__device__ __forceinline__ Item* element(Item* array, Word index) {
  Item* address;
  asm("mad.wide.u32 %0, %1, %2, %3;"
      : "=l"(address)
      : "r"(index), "n"(int{sizeof(Item)}), "l"(array));
  return address;
}

// An atomic addition, unless `condition` or `value` is 0.
__device__ __forceinline__ void add_if(Word condition, Word* sum, Word value) {
  asm volatile(
      "{ .reg .pred p; setp.ne.u32 p, %0, 0; setp.ne.and.u32 p, %2, 0, p;"
      " @p red.global.add.u32 [%1], %2; }" ::"r"(condition),
      "l"(__cvta_generic_to_global(sum)), "r"(value));
}

// Adds the value of the lane that is `distance` below, if there is one.
__device__ __forceinline__ Word add_from_below(Word value, Word distance) {
  asm volatile(
      "{ .reg .pred p; .reg .u32 v; shfl.sync.up.b32 v|p, %0, %1, 0, 0xffffffff;"
      " @p add.u32 %0, %0, v; }"
      : "+r"(value)
      : "r"(distance));
  return value;
}

// Stops nvcc from working a value out again in each turn of a loop.
__device__ __forceinline__ void keep_in_register(Word& value) { asm volatile("" : "+r"(value)); }

}  // namespace nqueens::kernel::cuda
