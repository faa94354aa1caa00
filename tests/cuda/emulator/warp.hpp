// Runs a warp without a GPU. Its 32 lanes are fibers, and each runs alone until it needs the
// others. So a lane that reads shared memory too early sees stale data, as it may on a card.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace emulator {

// Lanes that meet for different reasons have diverged, which is a fault.
enum class Reason { barrier, shuffle, vote, sum, product, end };

struct Offer {
  std::uint64_t value = 0;
  std::array<std::uint32_t, 6> fragments = {};
};

struct Index {
  unsigned x = 0;
  unsigned y = 0;
  unsigned z = 0;
};

// One warp runs at a time, in the whole process.
inline Index block;
inline Index grid;
inline Index thread;
inline std::uint64_t meetings = 0;  // Of whole warps, so far: a measure of work.

// Even warps take their lanes upwards and odd ones downwards, so that neither order is relied on.
void run_warp(unsigned number, const std::function<void()>& kernel);

// What this lane is about to show the others.
Offer& offer();

// Waits for all lanes, and returns their offers.
const std::array<Offer, 32>& meet(Reason reason);

}  // namespace emulator
