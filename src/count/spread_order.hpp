#pragma once

#include <cstdint>
#include <numeric>

#include <nqueens/number.hpp>

namespace nqueens::counting {

// An order for the numbers below `size`, in steps of the golden section. Every stretch of it is
// spread evenly over them all, so the units done so far predict the rest.
class SpreadOrder {
 public:
  explicit SpreadOrder(std::uint64_t size)
      : size_(size), stride_(static_cast<std::uint64_t>(Count{size} * kGoldenSection >> 64)) {
    while (std::gcd(stride_, size_) != 1) ++stride_;
  }

  std::uint64_t operator[](std::uint64_t turn) const {
    return static_cast<std::uint64_t>((Count{turn} + 1) * stride_ % size_);
  }

 private:
  static constexpr std::uint64_t kGoldenSection = 0x9E3779B97F4A7C15;

  std::uint64_t size_;
  std::uint64_t stride_;
};

}  // namespace nqueens::counting
