#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include <nqueens/number.hpp>

namespace nqueens {

// SplitMix64. The standard's distributions differ between platforms, and a seed must not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // One of a seed's many independent streams, so that threads cannot change what a task draws.
  static Random for_task(std::uint64_t seed, std::uint64_t task) {
    return Random(Random(Random(seed).next() + task).next());
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  // Exactly uniform, by Lemire's method: the few draws that would favour a value are thrown away.
  std::uint64_t below(std::uint64_t bound) {
    while (true) {
      const Count product = Count{next()} * bound;
      const auto fraction = static_cast<std::uint64_t>(product);
      if (fraction >= bound || fraction >= -bound % bound) {
        return static_cast<std::uint64_t>(product >> 64);
      }
    }
  }

  // Exactly uniform too. Draws above the last whole multiple of `bound` are thrown away.
  Count count_below(Count bound) {
    while (true) {
      const Count high = next();
      const Count bits = high << 64 | next();
      if (bits - bits % bound <= -bound) return bits % bound;
    }
  }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t i = 1; i < items.size(); ++i) std::swap(items[i], items[below(i + 1)]);
  }

  // Some values are likelier than others by `bound` / 2^64. Only for `solve`, whose seeds must keep
  // their boards.
  std::uint64_t roughly_below(std::uint64_t bound) {
    return static_cast<std::uint64_t>(Count{next()} * bound >> 64);
  }

 private:
  std::uint64_t state_;
};

}  // namespace nqueens
