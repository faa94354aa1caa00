#pragma once

#include <cstdint>
#include <vector>

#include "board/residual.hpp"

namespace nqueens::counting {

// Cuts a count by complete search into numbered units: one for each way to pick an open square in
// each of the tightest rows. Ledgers store these numbers, so they may never change.
class PrefixPlan {
 public:
  explicit PrefixPlan(Residual residual);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] Residual unit(std::uint64_t number) const;

 private:
  Residual residual_;
  std::vector<std::size_t> fixed_rows_;
  std::uint64_t size_ = 1;
};

}  // namespace nqueens::counting
