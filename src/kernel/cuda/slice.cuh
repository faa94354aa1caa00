// Transposes a chunk of states, so that a state is one bit, and one AND tests 32 on a square.
//
//   a sliced chunk   word  0   1   2   3
//   rising diagonal 0    | .   .   .   . |     State i of lane 8t + j is bit 8i + j of word t.
//                   ...                        So the bits are in the order of the states if
//                   31   | .   .   .   . |     that lane holds states 32t + j, + 8, + 16, + 24.
//   falling diagonal 0   | .   .   .   . |
//                   ...
#pragma once

#include "kernel/cuda/gather.cuh"

namespace nqueens::kernel::cuda {

constexpr Word kWordsForDiagonal = kChunk / 32;
constexpr Word kFirstFalling = 32;
constexpr Word kSlicedWords = 2 * 32 * kWordsForDiagonal;

__device__ __forceinline__ void slice_words(Word w0, Word w1, Word w2, Word w3, Word* sliced) {
  // First a 4 x 4 matrix of bytes within each lane: bytes[b] has byte b of each word.
  const Word low01 = __byte_perm(w0, w1, 0x5140);
  const Word low23 = __byte_perm(w2, w3, 0x5140);
  const Word high01 = __byte_perm(w0, w1, 0x7362);
  const Word high23 = __byte_perm(w2, w3, 0x7362);
  Word bytes[4] = {__byte_perm(low01, low23, 0x5410), __byte_perm(low01, low23, 0x7632),
                   __byte_perm(high01, high23, 0x5410), __byte_perm(high01, high23, 0x7632)};

  // Then 8 x 8 matrices of bits among eight lanes, which swap blocks of side 1, 2 and 4.
  const Word lane = this_lane();
#pragma unroll
  for (Word side = 1; side < 8; side *= 2) {
    const Word low = side == 1 ? 0x55555555 : side == 2 ? 0x33333333 : 0x0f0f0f0f;
    const Word kept = (lane & side) != 0 ? ~low : low;
    const Word turn = (lane & side) != 0 ? 32 - side : side;
#pragma unroll
    for (Word& own : bytes) {
      const Word other = __shfl_xor_sync(kAllLanes, own, side);
      own = blend(kept, own, __funnelshift_l(other, other, turn));
    }
  }
#pragma unroll
  for (Word b = 0; b < 4; ++b) sliced[(8 * b + lane % 8) * kWordsForDiagonal + lane / 8] = bytes[b];
}

// Waits for the whole warp before it writes, and after.
__device__ __forceinline__ void slice(const State (&s)[kPerLane], Word* sliced) {
  __syncwarp();
  slice_words(s[0].rising, s[1].rising, s[2].rising, s[3].rising, sliced);
  slice_words(s[0].falling, s[1].falling, s[2].falling, s[3].falling,
              sliced + kFirstFalling * kWordsForDiagonal);
  __syncwarp();
}

// The states of a sliced chunk that leave a square safe.
__device__ __forceinline__ uint4 safe_on(const Word* sliced, Row row, Word column) {
  const auto* diagonals = reinterpret_cast<const uint4*>(sliced);
  const uint4 rising = diagonals[row.rising + column];
  const uint4 falling = diagonals[kFirstFalling + row.falling + column];
  return {rising.x & falling.x, rising.y & falling.y, rising.z & falling.z, rising.w & falling.w};
}

}  // namespace nqueens::kernel::cuda
