#pragma once

#include "kernel/sliced/prelude.hpp"

namespace nqueens::kernel {

// Adds a queen to the openings that she does not attack, and drops the others.
//
// Where an opening is stored depends on those before it, and a processor that is set not to
// speculate past stores makes the next load wait for that. So loads are made several at a time.
template <typename Isa>
class Sieve {
 public:
  // LaneEngine::extend.
  static Diagonals* one_list(OpeningList list, Diagonals queen, Diagonals* out) {
    for (std::size_t first = 0; first < list.size(); first += kAtOnce * kStep) {
      std::array<Batch, kAtOnce> batches;
#pragma GCC unroll 4
      for (int i = 0; i < kAtOnce; ++i) batches[i] = load(list, first + i * kStep);
#pragma GCC unroll 4
      for (int i = 0; i < kAtOnce; ++i) out = Isa::sieve(batches[i], queen, out);
    }
    return out;
  }

  // The entries that `every_lane` needs, for lists of this total length.
  static std::size_t room_for(std::size_t total) {
    return total + 2 * kLanes * kListStep + kListStep;
  }

  static void every_lane(const LaneLists& lanes, Diagonals queen, Diagonals* room,
                         LaneLists& safe) {
    for (int lane = 0; lane < kLanes; lane += kAtOnce) {
      std::array<OpeningList, kAtOnce> lists;
      std::array<Diagonals*, kAtOnce> starts;
      std::size_t longest = 0;
#pragma GCC unroll 4
      for (int i = 0; i < kAtOnce; ++i) {
        lists[i] = lanes[lane + i];
        starts[i] = room;
        room += (lists[i].size() + 2 * kListStep - 1) / kListStep * kListStep;
        longest = std::max(longest, lists[i].size());
      }
      std::array<Diagonals*, kAtOnce> ends = starts;
      for (std::size_t first = 0; first < longest; first += kStep) {
        std::array<Batch, kAtOnce> batches;
#pragma GCC unroll 4
        for (int i = 0; i < kAtOnce; ++i) batches[i] = load(lists[i], first);
#pragma GCC unroll 4
        for (int i = 0; i < kAtOnce; ++i) ends[i] = Isa::sieve(batches[i], queen, ends[i]);
      }
#pragma GCC unroll 4
      for (int i = 0; i < kAtOnce; ++i) {
        std::fill_n(ends[i], kListStep, kDead);
        safe[lane + i] = {starts[i], ends[i]};
      }
    }
  }

 private:
  using Batch = typename Isa::Batch;
  static constexpr int kLanes = sizeof(typename Isa::Bytes);
  static constexpr std::size_t kStep = sizeof(Batch) / sizeof(Diagonals);
  static constexpr int kAtOnce = 4;

  // Past the end of the list, it gives the dead entries that follow it.
  static Batch load(OpeningList list, std::size_t first) {
    Batch batch;
    std::memcpy(&batch, list.data() + std::min(first, list.size()), sizeof batch);
    return batch;
  }
};

}  // namespace nqueens::kernel
