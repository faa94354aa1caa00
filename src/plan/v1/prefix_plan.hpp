#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/residual.hpp"
#include "plan/plan.hpp"

namespace nqueens::plan::v1 {

// One unit for each way to pick an open square in each of the tightest rows.
class PrefixPlan final : public Plan {
 public:
  static constexpr std::string_view kName = "prefixes";

  // With no residual, the given queens rule out every solution, and there are no units.
  PrefixPlan(const Puzzle& puzzle, const std::optional<Residual>& residual);

  [[nodiscard]] std::string_view name() const override { return kName; }
  [[nodiscard]] std::uint64_t units() const override { return size_; }
  [[nodiscard]] Unit unit(std::uint64_t number) const override;

 private:
  Residual residual_;
  std::vector<std::size_t> fixed_rows_;
  std::uint64_t size_ = 0;
};

}  // namespace nqueens::plan::v1
