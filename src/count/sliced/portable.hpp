#pragma once

#include "count/sliced/prelude.hpp"

namespace nqueens::counting {

// The lane operations, in the compiler's generic vectors. An instruction set provides these.
struct Portable {
  using Words [[gnu::vector_size(16)]] = std::uint16_t;  // One to a lane.
  using Pairs [[gnu::vector_size(16)]] = std::uint32_t;
  using Masks [[gnu::vector_size(16)]] = std::uint64_t;
  static constexpr int kSieveStep = 4;

  // Each lane's set bits, counted in some form that can be added up and given to `add_counts`.
  // Here, that is a count for each byte.
  static Words count_bits(Words words) {
    words -= words >> 1 & 0x5555;
    words = (words & 0x3333) + (words >> 2 & 0x3333);
    return (words + (words >> 4)) & 0x0F0F;
  }

  // Stops at kSaturated.
  static Words add_counts(Words counters, Words counts) {
    const Words sum = counters + (counts & 0xFF) + (counts >> 8);
    return sum | reinterpret_cast<Words>(sum < counters);
  }

  static bool any(Words words) {
    const auto halves = reinterpret_cast<Masks>(words);
    return (halves[0] | halves[1]) != 0;
  }

  static Masks select(Masks mask, Masks ones, Masks zeros) {
    return (mask & ones) | (~mask & zeros);
  }

  // LaneEngine::extend, for kSieveStep openings.
  static Diagonals* sieve(const Diagonals* in, Diagonals queen, Diagonals* out) {
    for (int i = 0; i < kSieveStep; ++i) {
      const Diagonals opening = in[i];
      *out = opening | queen;
      out += int{(opening & queen) == 0};
    }
    return out;
  }
};

}  // namespace nqueens::counting
