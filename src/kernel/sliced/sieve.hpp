#pragma once

#include "kernel/sliced/prelude.hpp"

namespace nqueens::kernel {

// Adds a queen to the states that she does not attack, and drops the others.
//
// Where a state is stored depends on those before it, and a processor that is set not to
// speculate past stores makes the next load wait for that. So loads are made several at a time.
template <typename Isa>
class Sieve {
 public:
  // A pool to sieve, and the queen to add.
  struct Parent {
    std::size_t pool;
    Diagonals queen;
  };

  // LaneEngine::extend.
  static Diagonals* one_list(StateList list, Diagonals queen, Diagonals* out) {
    for (std::size_t first = 0; first < list.size(); first += kLanesInStep * kStep) {
      std::array<Batch, kLanesInStep> batches;
#pragma GCC unroll 4
      for (int i = 0; i < kLanesInStep; ++i) batches[i] = load(block_at(list, first + i * kStep));
#pragma GCC unroll 4
      for (int i = 0; i < kLanesInStep; ++i) out = Isa::sieve(batches[i], queen, out);
    }
    return out;
  }

  // Adds the lists to `pools`, for a later call of `unite`.
  [[gnu::noinline]] static void keep(std::span<const StateList> lists, Pools& pools) {
    for (; !lists.empty(); lists = lists.subspan(kLanesInStep)) {
      std::array<StateList, kLanesInStep> four;
      std::copy_n(lists.begin(), kLanesInStep, four.begin());
      std::size_t first = 0;
      for (Pools::Stripe& stripe : pools.add_stripes(blocks_for(longest_of(four)))) {
#pragma GCC unroll 4
        for (int i = 0; i < kLanesInStep; ++i) {
          std::memcpy(&stripe[i], block_at(four[i], first), sizeof(Block));
        }
        first += kListStep;
      }
    }
  }

  // The union of what is left of each parent, in every lane. It lasts until the next call.
  [[gnu::noinline]] std::span<const StateList> unite(const Pools& pools,
                                                     std::span<const Parent> parents, int lanes) {
    std::size_t blocks = lanes;
    for (const Parent& parent : parents) {
      blocks += pools.stripes_in_all_lanes(parent.pool) * kLanesInStep;
    }
    if (room_.size() < blocks) room_.resize(blocks);
    Block* room = room_.data();
    for (int lane = 0; lane < lanes; lane += kLanesInStep) {
      room = parents.size() > 1 ? unite_in_step<true>(pools, parents, lane, room)
                                : unite_in_step<false>(pools, parents, lane, room);
    }
    return std::span(lists_).first(lanes);
  }

 private:
  using Batch = typename Isa::Batch;
  static constexpr std::size_t kStep = sizeof(Batch) / sizeof(Diagonals);

  static Batch load(const Diagonals* states) {
    Batch batch;
    std::memcpy(&batch, states, sizeof batch);
    return batch;
  }

  // Pools outgrow the caches, and a processor's own prefetching stops at the end of a page.
  static void prefetch_beyond(const Pools::Stripe& stripe) {
    constexpr std::size_t kAhead = 2048;
#pragma GCC unroll 4
    for (const Block& block : stripe) {
      __builtin_prefetch(reinterpret_cast<const char*>(&block) + kAhead);
    }
  }

  // Returns the room that is left. With kIsLong, the parents are likely to be out of the caches.
  template <bool kIsLong>
  Block* unite_in_step(const Pools& pools, std::span<const Parent> parents, int lane, Block* room) {
    std::size_t blocks = 1;
    for (const Parent& parent : parents) blocks += pools.stripes(parent.pool, lane).size();
    std::array<Diagonals*, kLanesInStep> ends;
#pragma GCC unroll 4
    for (int i = 0; i < kLanesInStep; ++i) ends[i] = room[i * blocks].entries.data();

    for (const auto [pool, queen] : parents) {
      for (const Pools::Stripe& stripe : pools.stripes(pool, lane)) {
        if constexpr (kIsLong) prefetch_beyond(stripe);
        constexpr std::size_t kBatches = kLanesInStep * kListStep / kStep;
        std::array<Batch, kBatches> batches;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < kBatches; ++i) {
          batches[i] = load(&stripe[i % kLanesInStep].entries[i / kLanesInStep * kStep]);
        }
#pragma GCC unroll 16
        for (std::size_t i = 0; i < kBatches; ++i) {
          ends[i % kLanesInStep] = Isa::sieve(batches[i], queen, ends[i % kLanesInStep]);
        }
      }
    }
#pragma GCC unroll 4
    for (int i = 0; i < kLanesInStep; ++i) {
      std::memcpy(ends[i], &kDeadBlock, sizeof(Block));
      lists_[lane + i] = {room[i * blocks].entries.data(), ends[i]};
    }
    return room + kLanesInStep * blocks;
  }

  std::vector<Block> room_;
  LaneLists lists_;
};

}  // namespace nqueens::kernel
