#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace nqueens::kernel {

inline constexpr int kMostLanes = 64;

// One colour's placements, counted by their even columns (the lane) and odd columns (the cell).
//
//              lane 0   lane 1   lane 2
//   cell 0   |   12   |    0   |   97   | ...      one vector, a byte to a counter
//   cell 1   |    3   |   41   |    8   | ...
//
// When a counter reaches kCarry, all of its cell are moved to 32-bit ones.
class Cells {
 public:
  static constexpr int kCarry = 128;
  // So that 2^15 products of two tallies add up within 64 bits.
  static constexpr std::uint32_t kMostCarried = 1 << 24;
  using Carries = std::array<std::uint32_t, kMostLanes>;

  void clear(std::size_t cells, int lanes);

  // Lane by lane within a cell, and cell by cell, aligned as a vector of them is.
  std::uint8_t* bytes() { return vectors_.data()->bytes.data(); }
  [[nodiscard]] const std::uint8_t* bytes() const { return vectors_.data()->bytes.data(); }

  // Throws SystemError on reaching kMostCarried.
  void carry(std::size_t cell);

  [[nodiscard]] bool has_carried() const { return !carries_.empty(); }
  [[nodiscard]] bool has_carried(std::size_t cell) const {
    return has_carried() && place_of_carries_[cell] != 0;
  }
  [[nodiscard]] const Carries& carries(std::size_t cell) const;

 private:
  struct alignas(kMostLanes) Vector {
    std::array<std::uint8_t, kMostLanes> bytes;
  };

  std::size_t cells_ = 0;
  int lanes_ = 0;
  std::vector<Vector> vectors_;
  std::vector<std::uint16_t> place_of_carries_;  // For each cell, from 1.
  std::vector<Carries> carries_;
};

}  // namespace nqueens::kernel
