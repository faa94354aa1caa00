#pragma once

#include "count/sliced/prelude.hpp"

namespace nqueens::counting {

// Turns sixteen openings of each lane on their side. An opening is 64 bits, one to a diagonal.
// A slice belongs to one diagonal, and has a bit for each opening that holds it:
//
//                  lane 0             lane 1
//   slice[d] = | 0010000010000001 | 1000000000100000 | ...
//                ^ opening 15   ^ opening 0
template <typename Isa>
class Slicer {
 public:
  using Words = typename Isa::Words;
  static constexpr int kOpeningsInWord = 16;

  // Slices the openings from `first` on. The bits past a list's end mean nothing.
  void slice(const Tile& tile, std::size_t first, int diagonals) {
    // Four lanes make up each 64 bits of a vector, so this is a set of 64 x 64 transpositions.
    for (int lane = 0; lane < 4; ++lane) {
      for (int opening = 0; opening < kOpeningsInWord; opening += kWidth) {
        gather(tile, lane, first + opening, &matrix_[kOpeningsInWord * lane + opening]);
      }
    }
    for (int row = 0; row < 8; ++row) transpose_eight<8>(&matrix_[row]);
    for (int row = 0; row < diagonals; row += 8) transpose_eight<1>(&matrix_[row]);
  }

  [[nodiscard]] Words holding(int diagonal) const {
    return reinterpret_cast<Words>(matrix_[diagonal]);
  }

 private:
  using Masks = typename Isa::Masks;
  static constexpr int kWidth = sizeof(Masks) / sizeof(Diagonals);

  // out[j][i] = opening `first + j` of lane `lane + 4i`.
  static void gather(const Tile& tile, int lane, std::size_t first, Masks* out) {
    std::array<Masks, kWidth> rows;
#pragma GCC unroll 8
    for (int i = 0; i < kWidth; ++i) {
      const OpeningList list = tile[lane + 4 * i];
      std::memcpy(&rows[i], list.data() + std::min(first, list.size()), sizeof(Masks));
    }
    transpose_masks<kWidth / 2>(rows, std::make_index_sequence<kWidth>{});
#pragma GCC unroll 8
    for (int j = 0; j < kWidth; ++j) out[j] = rows[j];
  }

  // Swaps the off-diagonal blocks of kBlock x kBlock masks, then does so within each block.
  template <int kBlock, std::size_t... kPlace>
  static void transpose_masks(std::array<Masks, kWidth>& rows,
                              std::index_sequence<kPlace...> places) {
#pragma GCC unroll 8
    for (int i = 0; i < kWidth; ++i) {
      if ((i & kBlock) != 0) continue;
      const Masks upper = rows[i];
      const Masks lower = rows[i + kBlock];
      rows[i] = __builtin_shufflevector(
          upper, lower, ((kPlace & kBlock) != 0 ? kWidth + kPlace - kBlock : kPlace)...);
      rows[i + kBlock] = __builtin_shufflevector(
          upper, lower, ((kPlace & kBlock) != 0 ? kWidth + kPlace : kPlace + kBlock)...);
    }
    if constexpr (kBlock > 1) transpose_masks<kBlock / 2>(rows, places);
  }

  // Transposes 8 x 8 fields of kField bits, in rows that lie kField apart.
  template <int kField>
  static void transpose_eight(Masks* first) {
    std::array<Masks, 8> rows;
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) rows[i] = first[i * kField];
    swap_blocks<4, kField>(rows);
    swap_blocks<2, kField>(rows);
    swap_blocks<1, kField>(rows);
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) first[i * kField] = rows[i];
  }

  template <int kBlock, int kField>
  static void swap_blocks(std::array<Masks, 8>& rows) {
    constexpr int kBits = kBlock * kField;
    constexpr Diagonals kLow = ~Diagonals{0} / ((Diagonals{1} << kBits) + 1);
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      if ((i & kBlock) != 0) continue;
      const Masks upper = rows[i];
      const Masks lower = rows[i + kBlock];
      rows[i] = Isa::select(Masks{} + kLow, upper, lower << kBits);
      rows[i + kBlock] = Isa::select(Masks{} + kLow, upper >> kBits, lower);
    }
  }

  std::array<Masks, 64> matrix_;
};

}  // namespace nqueens::counting
