#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "kernel/counter.hpp"
#include "kernel/device/sums.hpp"

// A unit, restated as jobs for count.cl.
namespace nqueens::kernel::opencl {

// These three have the layout of their namesakes there.
struct Row {
  std::uint32_t open;
  std::uint8_t half_shift;
  std::uint8_t rising;
  std::uint8_t falling;
  std::uint8_t unused = 0;
};

struct Colour {
  std::array<Row, kLargestBoard> rows;
  std::uint32_t queens;
  std::uint32_t is_white;
};

struct Pair {
  Colour light;
  Colour heavy;
  std::uint32_t first_tied;
  std::uint32_t end;
};

class Jobs {
 public:
  // The unit must outlive this.
  explicit Jobs(const ColourUnit& unit);

  [[nodiscard]] std::size_t count() const { return pairs_.size() * even_columns_.size() * slices_; }
  [[nodiscard]] std::span<const Pair> pairs() const { return pairs_; }
  [[nodiscard]] std::span<const std::uint32_t> even_columns() const { return even_columns_; }
  // For every set of odd columns, its place in the unit's list, or a number past the end.
  [[nodiscard]] std::span<const std::uint16_t> cell_of() const { return cell_of_; }
  [[nodiscard]] std::uint32_t slices() const { return slices_; }

  void add_results(std::span<const Sums> results, Subtotals& subtotals) const;

 private:
  const ColourUnit& unit_;
  std::vector<Pair> pairs_;
  std::vector<std::array<LineSet, 2>> row_sets_;  // Of each pair.
  std::vector<std::uint32_t> even_columns_;
  std::vector<std::uint16_t> cell_of_;
  std::uint32_t slices_ = 1;
};

}  // namespace nqueens::kernel::opencl
