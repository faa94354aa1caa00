#pragma once

#include "kernel/sliced/prelude.hpp"

namespace nqueens::kernel {

// Turns states on their side, eight to a byte. A state is 64 bits, one to a diagonal.
// A slice belongs to one diagonal, and has a bit for each state that holds it:
//
//                 lane 0     lane 1
//   slice[d] = | 00100001 | 10000100 | ...
//                       ^ state 0
template <typename Isa>
class Slicer {
 public:
  using Bytes = typename Isa::Bytes;

  // Slices one word's worth of states, from `first` on. Where there are fewer lanes than bytes, the
  // lanes take the bytes in turn. States past a list's end hold every diagonal.
  void slice(std::span<const StateList> lanes, std::size_t first, int diagonals) {
    std::array<const Diagonals*, kBytes> lists;
    for (auto byte = lists.begin(); byte != lists.end(); first += kListStep) {
      for (std::size_t lane = 0; lane < lanes.size(); lane += kLanesInStep) {
#pragma GCC unroll 4
        for (int i = 0; i < kLanesInStep; ++i) *byte++ = block_at(lanes[lane + i], first);
      }
    }
    for (std::size_t state = 0; state < kListStep; state += 2) transpose_bytes(lists, state);
    for (int diagonal = 0; diagonal < diagonals; diagonal += 8) transpose_bits(&slices_[diagonal]);
  }

  [[nodiscard]] Bytes holding(int diagonal) const { return slices_[diagonal]; }

 private:
  using Shorts = typename Isa::Shorts;
  static constexpr int kBytes = sizeof(Bytes);

  // Leaves byte b of each byte's state j in slices_[8b + j], for two states. That is a
  // 16 x 16 transposition in each 16-byte block, which four perfect shuffles make.
  void transpose_bytes(const std::array<const Diagonals*, kBytes>& lists, std::size_t state) {
    std::array<Bytes, 16> rows;
#pragma GCC unroll 16
    for (int lane = 0; lane < 16; ++lane) rows[lane] = Isa::load_blocks(&lists[lane], state);
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
      const std::array<Bytes, 16> before = rows;
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) {
        rows[2 * i] = interleave<0>(before[i], before[i + 8], std::make_index_sequence<kBytes>{});
        rows[2 * i + 1] =
            interleave<8>(before[i], before[i + 8], std::make_index_sequence<kBytes>{});
      }
    }
#pragma GCC unroll 16
    for (int i = 0; i < 16; ++i) slices_[i % 8 * 8 + state + i / 8] = rows[i];
  }

  // In each block, eight bytes from kFirst on, taken from `a` and `b` by turns.
  template <std::size_t kFirst, std::size_t... kPlace>
  static Bytes interleave(Bytes a, Bytes b, std::index_sequence<kPlace...> /*places*/) {
    // g++ 11 has only the second.
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(a, b, source_of(kFirst, kPlace)...);
#else
    return __builtin_shuffle(a, b, Bytes{source_of(kFirst, kPlace)...});
#endif
  }

  static constexpr std::uint8_t source_of(std::size_t first, std::size_t place) {
    return static_cast<std::uint8_t>(place / 16 * 16 + first + place % 16 / 2 + place % 2 * kBytes);
  }

  // An 8 x 8 transposition in each byte.
  static void transpose_bits(Bytes* first) {
    std::array<Shorts, 8> rows;
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) rows[i] = reinterpret_cast<Shorts>(first[i]);
    swap_corners<4, 0x0F0F>(rows);
    swap_corners<2, 0x3333>(rows);
    swap_corners<1, 0x5555>(rows);
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) first[i] = reinterpret_cast<Bytes>(rows[i]);
  }

  template <int kSide, std::uint16_t kLow>
  static void swap_corners(std::array<Shorts, 8>& rows) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      if ((i & kSide) != 0) continue;
      const Shorts differing = (rows[i] >> kSide ^ rows[i + kSide]) & kLow;
      rows[i] ^= differing << kSide;
      rows[i + kSide] ^= differing;
    }
  }

  std::array<Bytes, 64> slices_;
};

}  // namespace nqueens::kernel
