// Gathers the states of a new pool from its parents. The parents' bitmaps say which states are safe
// from the new queen, so no state is tested here, and none is read that is not kept.
//
// The lanes share out the words of those bitmaps, and write a link for each bit to a *window* in
// shared memory. The warp then reads the window evenly, whatever each lane found.
#pragma once

#include "kernel/cuda/arguments.hpp"

namespace nqueens::kernel::cuda {

constexpr Word kAllLanes = 0xffffffff;
constexpr Word kChunksInWindow = 4;
constexpr Word kWindow = kChunk * kChunksInWindow;
constexpr Word kPerLane = kChunk / kLanes;

__device__ __forceinline__ Word this_lane() { return threadIdx.x % kLanes; }
__device__ __forceinline__ Word this_search() { return blockIdx.z * gridDim.y + blockIdx.y; }

__device__ __forceinline__ Row row_of(const Rows& rows, Word number) {
  return rows.rows[blockIdx.z * rows.stride + number];
}

__device__ __forceinline__ Word round_up(Word value, Word step) {
  return (value + step - 1) / step * step;
}

// Reads a State or a Pool that this kernel does not write.
template <typename Pair>
__device__ __forceinline__ Pair read_pair(const Pair* pair) {
  const uint2 words = __ldg(reinterpret_cast<const uint2*>(pair));
  return {words.x, words.y};
}

// The words of one parent's bitmap that fall to a lane.
struct Share {
  const Word* bitmap;
  Word first;
  Word stride;
  Word end;
  Word link;  // That of the bitmap's first bit.

  [[nodiscard]] __device__ __forceinline__ Word word(Word number) const {
    return number < end ? __ldg(bitmap + number) : 0;
  }
};

// A pool has a parent for each of its queens, and each parent gets as many lanes.
class Parents {
 public:
  __device__ __forceinline__ explicit Parents(const Step& step)
      : step_(step),
        open_(row_of(step.row, 0).open),
        lanes_(kLanes / step.layer.queens),
        queen_(this_lane() / lanes_),
        first_(this_lane() % lanes_) {}

  [[nodiscard]] __device__ __forceinline__ Share share_in(Word pool) const {
    if (queen_ >= step_.layer.queens) return {};
    const Word link = __ldg(step_.layer.links + pool * step_.layer.queens + queen_);
    const Word column = link % (1U << kColumnBits);
    if ((open_ >> column & 1) == 0) return {};
    const Pool parent = read_pair(step_.parents.pools + this_search() * step_.parents_in_search +
                                  (link >> kColumnBits));
    const auto* bitmaps = reinterpret_cast<const Word*>(step_.parents.arena + parent.first +
                                                        round_up(parent.size, kFillers));
    const Word words = round_up(parent.size, kChunk) / 32;
    return {bitmaps + (step_.row_number * kColumns + column) * words, first_, lanes_,
            (parent.size + 31) / 32, parent.first << kColumnBits | column};
  }

 private:
  const Step& step_;
  Word open_;
  Word lanes_;
  Word queen_;
  Word first_;
};

__device__ __forceinline__ Word size_of_pool(const Share& share) {
  Word size = 0;
  for (Word word = share.first; word < share.end; word += share.stride) {
    size += __popc(share.word(word));
  }
  return __reduce_add_sync(kAllLanes, size);
}

// Lists the links of a pool's states, a window at a time.
class Lister {
 public:
  __device__ __forceinline__ explicit Lister(const Share& share)
      : share_(share), word_(share.first), next_bits_(share.word(share.first)) {}

  // Returns how many it wrote, which is 0 at the end. Fillers make up the last chunk.
  __device__ __forceinline__ Word fill(Word* window) {
    __syncwarp();
    while (found_ < kWindow) {
      for (Word* link = window + place_; bits_ != 0;) *link++ = take_link();
      if (!take_words()) break;
    }
    for (; bits_ != 0 && place_ < kWindow; ++place_) window[place_] = take_link();
    const Word count = min(found_, kWindow);
    found_ -= count;
    place_ -= count;
#pragma unroll
    for (Word i = 0; i < kPerLane; ++i) {
      const Word filler = this_lane() + i * kLanes;
      if (filler < -count % kChunk) window[count + filler] = 0;
    }
    __syncwarp();
    return count;
  }

 private:
  __device__ __forceinline__ Word take_link() {
    const Word bit = top_bit(bits_);
    bits_ ^= 1U << bit;
    return link_ + (bit << kColumnBits);
  }

  // Each lane takes its next word, and a running sum over the lanes gives it its places.
  __device__ __forceinline__ bool take_words() {
    if (__any_sync(kAllLanes, word_ < share_.end) == 0) return false;
    bits_ = next_bits_;
    link_ = share_.link + (32 * word_ << kColumnBits);
    word_ += share_.stride;
    next_bits_ = share_.word(word_);
    const Word own = __popc(bits_);
    Word end = own;
#pragma unroll
    for (Word distance = 1; distance < kLanes; distance *= 2) end = add_from_below(end, distance);
    place_ = found_ + end - own;
    found_ += __shfl_sync(kAllLanes, end, kLanes - 1);
    return true;
  }

  Share share_;
  Word word_;
  Word next_bits_;  // Read a turn early, to hide the wait.
  Word bits_ = 0;   // Not yet listed.
  Word link_ = 0;   // That of bit 0.
  Word place_ = 0;  // In the window, of this lane's next link. It may lie in a later window.
  Word found_ = 0;  // By all lanes, from the start of the window.
};

// Follows a lane's links, and puts the new queen in each state.
__device__ __forceinline__ void fetch(const Step& step, const Word* links, Word stride,
                                      State (&states)[kPerLane]) {
  const Row row = row_of(step.row, 0);
#pragma unroll
  for (Word i = 0; i < kPerLane; ++i) {
    const Word link = links[i * stride];
    states[i] = read_pair(element(step.parents.arena, link >> kColumnBits));
    // A funnel shift heeds only the low five bits, which are the column.
    states[i].rising &= ~__funnelshift_l(0, 1U << row.rising, link);
    states[i].falling &= ~__funnelshift_l(0, 1U << row.falling, link);
  }
}

}  // namespace nqueens::kernel::cuda
