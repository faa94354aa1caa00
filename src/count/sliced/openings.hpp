#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "count/sliced/lane_engine.hpp"

namespace nqueens::counting {

// Every placement of one colour's queens in even columns, by the set of columns that it uses.
class Openings {
 public:
  // Grows the lists one row at a time, between this object and `scratch`. Returns false, with
  // the lists unfinished, if they outgrow `most_bytes`.
  bool list(std::span<const HalfRow> rows, const ColumnSets& sets, const LaneEngine& engine,
            Openings& scratch, std::size_t most_bytes);

  [[nodiscard]] OpeningList of_set(std::size_t index) const {
    return {&entries_[extents_[index].first], extents_[index].size};
  }

 private:
  struct Extent {
    std::uint32_t first;
    std::uint32_t size;
  };

  void make_room(std::size_t entries);
  void close_list(const Diagonals* end);
  void add_list(Lines columns, const HalfRow& row, const Openings& shorter, const ColumnSets& sets,
                const LaneEngine& engine);

  std::vector<Diagonals> entries_;
  std::size_t used_ = 0;
  std::vector<Extent> extents_;
};

}  // namespace nqueens::counting
