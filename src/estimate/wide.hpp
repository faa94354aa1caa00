#pragma once

#include <algorithm>
#include <cmath>

namespace nqueens::estimating {

// A number from 0 up, with a double's precision and a far wider range: Q(1000) is about 10^2158.
// Unlike a logarithm's, its arithmetic is exactly rounded, and so the same on every platform.
class Wide {
 public:
  Wide() = default;
  explicit Wide(double value, int exponent = 0) : fraction_(std::frexp(value, &exponent_)) {
    exponent_ = value == 0 ? kOfZero : exponent_ + exponent;
  }

  [[nodiscard]] bool is_zero() const { return fraction_ == 0; }
  [[nodiscard]] double to_double() const { return std::ldexp(fraction_, exponent_); }
  [[nodiscard]] double log10() const { return std::log10(fraction_) + exponent_ * std::log10(2.0); }

  friend Wide operator*(Wide a, Wide b) {
    return Wide(a.fraction_ * b.fraction_, a.exponent_ + b.exponent_);
  }
  friend Wide operator/(Wide a, Wide b) {
    return Wide(a.fraction_ / b.fraction_, a.exponent_ - b.exponent_);
  }
  friend Wide operator+(Wide a, Wide b) {
    const int top = std::max(a.exponent_, b.exponent_);
    return Wide(
        std::ldexp(a.fraction_, a.exponent_ - top) + std::ldexp(b.fraction_, b.exponent_ - top),
        top);
  }

 private:
  static constexpr int kOfZero = -(1 << 28);

  int exponent_ = kOfZero;  // Of 2. First, because the constructor's `frexp` writes it.
  double fraction_ = 0;
};

}  // namespace nqueens::estimating
