// Fills the last two rows, a and b, of the sliced states in a window. With A[x] the states that
// leave column x of row a safe, the placements that end in columns x and y are
//
//   popcount(A[x] & B[y]) + popcount(B[x] & A[y]),
//
// unless the two queens attack each other. That is entry (x, y) of a product of bit matrices,
// [A B] times the transpose of [B A]. Some cards have a unit for such products, and others only
// imitate one, so there are two ways to close.
#pragma once

#include "kernel/cuda/slice.cuh"

namespace nqueens::kernel::cuda {

// What the two ways take.
struct Window {
  const Word* sliced;
  Word count;    // Of states.
  Word used;     // The odd columns of their queens.
  Word* tables;  // Those of their search.
};

// Only for tails with no closed square. The product is symmetric, so a lane needs only four of its
// eight entries. Lane 4x + t has rows x and x + 8, and in each half, columns y = 2t and 2t + 1:
//
//             y      y + 8
//         |  \ 0 1 |        |    Pairs 0 and 1 come from the first half where x < y,
//   x     |    \   |        |    and from the second otherwise.
//         |--------|--------|
//   x + 8 |  2 3   |  \     |
//         |        | 0 1 \  |
__device__ __forceinline__ void close_by_matrix(const Close& close, const Window& window) {
  const Word x = this_lane() / 4;
  const Word first_y = this_lane() % 4 * 2;
  Word cells[4];
  Word distances[4];  // One bit, or none if the pair leads to no cell.
#pragma unroll
  for (Word i = 0; i < 4; ++i) {
    const Word y = first_y + i % 2;
    const Word pair = i >= 2 ? 256U << x | 1U << y : (1U << x | 1U << y) << (x < y ? 0 : 8);
    const Word distance = i >= 2 ? x + 8 - y : x < y ? y - x : x - y;
    cells[i] = __ldg(element(close.cell_of, window.used | pair));
    distances[i] = cells[i] == kNoCell ? 0 : 1U << distance;
    keep_in_register(cells[i]);
    keep_in_register(distances[i]);
  }

  for (Word number = 0; number < close.tail_count; ++number) {
    const Tail& tail = close.tails[number];
    // A lane's number is also its place among the words of eight neighbouring diagonals.
    const Word* rising = window.sliced + this_lane();
    const Word* falling = rising + kFirstFalling * kWordsForDiagonal;
    const auto safe = [&](const Row& row, Word chunk, Word first_column) {
      const Word offset = chunk * kSlicedWords + first_column * kWordsForDiagonal;
      return (rising + row.rising * kWordsForDiagonal)[offset] &
             (falling + row.falling * kWordsForDiagonal)[offset];
    };
    Word first_half[4] = {};
    Word second_half[4] = {};
#pragma unroll
    for (Word chunk = 0; chunk < kChunksInWindow; ++chunk) {
      if (chunk > 0 && chunk * kChunk >= window.count) break;
      const Word a0 = safe(tail.a, chunk, 0);
      const Word a8 = safe(tail.a, chunk, 8);
      const Word b0 = safe(tail.b, chunk, 0);
      const Word b8 = safe(tail.b, chunk, 8);
      add_bit_product(first_half, a0, a8, b0, b8, b0, a0);
      add_bit_product(second_half, a0, a8, b0, b8, b8, a8);
    }
#pragma unroll
    for (Word i = 0; i < 4; ++i) {
      const Word found = i >= 2 || x < first_y + i ? first_half[i] : second_half[i % 2 + 2];
      add_if(distances[i] & tail.distances, element(window.tables + tail.table, cells[i]), found);
    }
  }
}

// The placements with a queen in column x of row a, and in column y of row b.
__device__ __forceinline__ Word placements_on(const Window& window, const Tail& tail, Word x,
                                              Word y) {
  if ((tail.a.open >> x & tail.b.open >> y & 1) == 0) return 0;
  Word found = 0;
  for (Word chunk = 0; chunk * kChunk < window.count; ++chunk) {
    const uint4 a = safe_on(window.sliced + chunk * kSlicedWords, tail.a, x);
    const uint4 b = safe_on(window.sliced + chunk * kSlicedWords, tail.b, y);
    found += __popc(a.x & b.x) + __popc(a.y & b.y) + __popc(a.z & b.z) + __popc(a.w & b.w);
  }
  return found;
}

// A lane takes one tail and one pair of free columns at a time.
__device__ __forceinline__ void close_by_popcount(const Close& close, const Window& window) {
  const Word free = close.columns - __popc(window.used);
  const Word pairs = free * (free - 1) / 2;
  Word free_column = this_lane();  // Lane i holds the i-th.
  for (Word rest = window.used; rest != 0; rest &= rest - 1) {
    free_column += top_bit(rest & -rest) <= free_column ? 1 : 0;
  }
  for (Word first = 0; first < pairs * close.tail_count; first += kLanes) {
    const Word number = (first + this_lane()) / pairs;
    // With the free columns in a ring, the pairs are those one apart, then two apart, and so on.
    const Word pair = (first + this_lane()) % pairs;
    const Word x = __shfl_sync(kAllLanes, free_column, pair % free);
    const Word y = __shfl_sync(kAllLanes, free_column, (pair + pair / free + 1) % free);
    if (number >= close.tail_count) continue;
    const Tail tail = close.tails[number];
    const Word cell = __ldg(close.cell_of + (window.used | 1U << x | 1U << y));
    if (cell == kNoCell) continue;
    add_if(tail.distances >> (x < y ? y - x : x - y) & 1, element(window.tables + tail.table, cell),
           placements_on(window, tail, x, y) + placements_on(window, tail, y, x));
  }
}

}  // namespace nqueens::kernel::cuda
