// Pooled counting on a GPU. States that have used the same set S of columns face the same remaining
// work, so they are kept in one list, which one warp makes:
//
//   pool[S] = union over c in S of  the states of pool[S - c] that leave column c of this row safe.
//
// `extend` makes the pools of one row and stores them. The pools of the third row from the end are
// the largest, so `finish_*` never stores them: it closes them in shared memory, and adds to the
// tables. `join` multiplies the tables of the two colours. Warps never wait for one another.
#if defined(__CUDACC__)
#include "kernel/cuda/ptx.cuh"
#endif
#include "kernel/cuda/close.cuh"

namespace nqueens::kernel::cuda {

constexpr Word kThreads = kWarps * kLanes;
// On a multiprocessor. Five leave a thread 48 registers, but only the large cards have the shared
// memory for so many, and on the others the kernels would spill registers for nothing.
#if __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000
constexpr Word kBlocksAtOnce = 5;
#else
constexpr Word kBlocksAtOnce = 4;
#endif

// The shuffle tells nvcc that the lanes agree, so that it can use the warp's shared registers.
__device__ __forceinline__ Word this_warp() {
  return __shfl_sync(kAllLanes, threadIdx.x / kLanes, 0);
}

// The status may be stale, but is never older than the launch.
__device__ __forceinline__ bool has_halted(const Step& step) {
  return __any_sync(kAllLanes, *step.status != Status::running) != 0;
}

__device__ __forceinline__ Word end_of_span(const Step& step) {
  return min(step.layer.count, (blockIdx.x + 1) * step.span);
}

// Takes room for a pool and its bitmaps. If there is none, the pool is empty and the batch halts.
__device__ __forceinline__ Pool take_room(const Step& step, const Store& store, Word number,
                                          Word size) {
  if (size == 0) return {};
  const Word bitmap_bytes = store.next.count * kColumns * (round_up(size, kChunk) / 8);
  const Word room = round_up(size, kFillers) + bitmap_bytes / Word{sizeof(State)};
  const Word cursor = number % kCursors;
  Word taken = this_lane() == 0 ? atomicAdd(store.cursors + cursor * kCursorStride, room) : 0;
  taken = __shfl_sync(kAllLanes, taken, 0);
  if (room <= store.cursor_room && taken <= store.cursor_room - room) {
    return {kFillers + cursor * store.cursor_room + taken, size};
  }
  *step.status = store.if_full;
  return {};
}

// `memory` is a sliced chunk, and then a window.
__device__ __forceinline__ void store_pool(const Step& step, const Store& store, const Share& share,
                                           Pool pool, Word* memory) {
  Word* window = memory + kSlicedWords;
  const Word lane = this_lane();
  const Word own = lane / 8 * 32 + lane % 8;  // See slice.cuh.
  const Word chunks = round_up(pool.size, kChunk) / kChunk;
  State* states = store.level.arena + pool.first;
  // The two halves of the warp write the bitmaps of two rows at a time, a lane for each column.
  uint4* bitmap = reinterpret_cast<uint4*>(states + round_up(pool.size, kFillers)) + lane * chunks;

  Lister lister(share);
  for (Word left = pool.size; left > 0; left -= min(left, kWindow)) {
    const Word count = lister.fill(window);
    for (Word first = 0; first < count; first += kChunk, states += kChunk, ++bitmap) {
      State fetched[kPerLane];
      fetch(step, window + first + own, 8, fetched);
#pragma unroll
      for (Word i = 0; i < kPerLane; ++i) {
        if (own + 8 * i < round_up(count - first, kFillers)) states[own + 8 * i] = fetched[i];
      }
      slice(fetched, memory);
      for (Word row = 0; row + lane / kColumns < store.next.count; row += 2) {
        bitmap[row * kColumns * chunks] =
            safe_on(memory, row_of(store.next, row + lane / kColumns), lane % kColumns);
      }
    }
  }
}

extern "C" __global__ void __launch_bounds__(kThreads, kBlocksAtOnce)
    extend(const __grid_constant__ Step step, const __grid_constant__ Store store) {
  alignas(16) __shared__ Word memory[kWarps][kSlicedWords + kWindow];
  if (has_halted(step)) return;
  if (blockIdx.x == 0 && this_search() == 0 && threadIdx.x == 0) store.level.arena[0] = {};
  const Word warp = this_warp();
  const Parents parents(step);
  for (Word set = blockIdx.x * step.span + warp; set < end_of_span(step); set += kWarps) {
    const Share share = parents.share_in(set);
    const Word number = this_search() * step.layer.count + set;
    const Pool pool = take_room(step, store, number, size_of_pool(share));
    if (this_lane() == 0) store.level.pools[number] = pool;
    if (pool.size != 0) store_pool(step, store, share, pool, memory[warp]);
  }
}

// The links of a window lie in the second half of a warp's memory. Each sliced chunk is twice the
// size of its links, and covers only those that have been followed:
//
//   |                           | links 0 | links 1 | links 2 | links 3 |
//   |  sliced 0   |  sliced 1   |     sliced 2      |     sliced 3      |
template <void (*kClose)(const Close&, const Window&)>
__device__ __forceinline__ void finish(const Step& step, const Close& close) {
  alignas(16) __shared__ Word memory[kWarps][kChunksInWindow * kSlicedWords];
  if (has_halted(step)) return;
  const Word warp = this_warp();
  Word* sliced = memory[warp];
  Word* links = sliced + kWindow;
  Word* tables = close.tables + blockIdx.z * close.opening_stride + blockIdx.y * close.cells;
  const Parents parents(step);
  for (Word set = blockIdx.x * step.span + warp; set < end_of_span(step); set += kWarps) {
    const Word used = __ldg(step.layer.sets + set);
    Lister lister(parents.share_in(set));
    Word size = 0;
    for (Word count = kWindow; count == kWindow; size += count) {
      count = lister.fill(links);
      if (count == 0) break;
      for (Word first = 0; first < count; first += kChunk) {
        State fetched[kPerLane];
        fetch(step, links + first + this_lane(), kLanes, fetched);
        slice(fetched, sliced + first / kChunk * kSlicedWords);
      }
      kClose(close, {sliced, count, used, tables});
    }
    if (size > close.most_in_pool) *step.status = Status::too_many;
  }
}

extern "C" __global__ void __launch_bounds__(kThreads, kBlocksAtOnce)
    finish_by_matrix(const __grid_constant__ Step step, const __grid_constant__ Close close) {
  finish<close_by_matrix>(step, close);
}

// This needs more registers.
extern "C" __global__ void __launch_bounds__(kThreads, kBlocksAtOnce - 1)
    finish_by_popcount(const __grid_constant__ Step step, const __grid_constant__ Close close) {
  finish<close_by_popcount>(step, close);
}

__device__ __forceinline__ std::uint64_t sum_over_lanes(std::uint64_t value) {
  for (Word distance = 1; distance < kLanes; distance *= 2) {
    value += __shfl_xor_sync(kAllLanes, value, distance);
  }
  return value;
}

// A warp takes one table of each colour. The grid is [even rows][span of tables].
extern "C" __global__ void __launch_bounds__(kThreads) join(const __grid_constant__ Join job) {
  const Word own = blockIdx.x * kWarps + this_warp();
  if (own >= job.tables_for_even_rows) return;
  const Word table = blockIdx.y * job.tables_for_even_rows + own;
  const Weighted weighted = job.weighted[blockIdx.y];
  Sums sums = {};
  for (Word cell = this_lane(); cell < weighted.end; cell += kLanes) {
    const std::uint64_t black = __ldg(job.black + table * job.cells + cell);
    const std::uint64_t white = __ldg(job.white + table * job.cells + cell);
    sums.below += cell < weighted.first_tied ? black * white : 0;
    sums.tied += cell < weighted.first_tied ? 0 : black * white;
    sums.placements += black + white;
    sums.overflowed += black > job.most_in_cell || white > job.most_in_cell ? 1 : 0;
  }
  sums = {sum_over_lanes(sums.below), sum_over_lanes(sums.tied), sum_over_lanes(sums.placements),
          sum_over_lanes(sums.overflowed)};
  if (this_lane() == 0) job.sums[table] = sums;
}

}  // namespace nqueens::kernel::cuda
