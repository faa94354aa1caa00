#pragma once

#include <cstdint>
#include <vector>

#include "board/residual.hpp"
#include "plan/plan.hpp"
#include "plan/v1/family.hpp"

namespace nqueens::plan::v1 {

// A unit is a group of even-row sets, a group of odd-row sets, a run of even-column sets, and all
// the odd-column sets, of one family.
class ColourPlan final : public Plan {
 public:
  static constexpr std::string_view kName = "colour-split";

  // The size is from 1 to kLargestBoard. Symmetry is used if no square is closed.
  ColourPlan(const Puzzle& puzzle, const Residual& residual);

  [[nodiscard]] std::string_view name() const override { return kName; }
  [[nodiscard]] std::uint64_t units() const override { return size_; }
  [[nodiscard]] Unit unit(std::uint64_t number) const override;

  // The pairs of row sets in all units. Each costs time, even if it holds no solution.
  [[nodiscard]] std::uint64_t row_pairs() const;

 private:
  // Row sets that differ only in their outer rows.
  using Group = std::vector<LineSet>;

  struct Grouped {
    Family sets;
    std::vector<Group> even_groups;
    std::vector<Group> odd_groups;
  };

  // Consecutive units that have one group of even rows and one run of even-column sets, and take
  // groups of odd rows in turn.
  struct Band {
    std::uint64_t first_unit;
    std::size_t family;
    std::size_t even_group;
    std::size_t run;
    std::size_t first_odd_group;
  };

  void add_bands(std::size_t family);
  void add_band(const Band& band, std::size_t end_of_odd_groups);

  OpenSquares board_;
  std::vector<Grouped> families_;
  std::vector<Band> bands_;
  std::uint64_t size_ = 0;
};

}  // namespace nqueens::plan::v1
