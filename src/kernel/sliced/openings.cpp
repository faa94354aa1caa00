#include "kernel/sliced/openings.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nqueens::kernel {

bool Openings::list(std::span<const HalfRow> rows, const ColumnSets& sets, const LaneEngine& engine,
                    Openings& scratch, std::size_t most_bytes) {
  // Starting on the right side makes the last row end up here.
  Openings* shorter = rows.size() % 2 == 0 ? this : &scratch;
  Openings* longer = rows.size() % 2 == 0 ? &scratch : this;
  shorter->used_ = 0;
  shorter->extents_.clear();
  shorter->make_room(1);
  shorter->entries_[0] = 0;
  shorter->close_list(&shorter->entries_[1]);

  for (std::size_t row = 0; row < rows.size(); ++row) {
    longer->used_ = 0;
    longer->extents_.clear();
    for (const Lines columns : sets.of_size(row + 1)) {
      longer->add_list(columns, rows[row], *shorter, sets, engine);
      if (longer->used_ * sizeof(Diagonals) > most_bytes) return false;
    }
    std::swap(shorter, longer);
  }
  return true;
}

void Openings::add_list(Lines columns, const HalfRow& row, const Openings& shorter,
                        const ColumnSets& sets, const LaneEngine& engine) {
  const auto without_lowest_of = [&](Lines rest) {
    return shorter.of_set(sets.index(columns ^ (rest & -rest)));
  };
  std::size_t most = 0;
  for (Lines rest = columns & row.open; rest != 0; rest &= rest - 1) {
    most += without_lowest_of(rest).size();
  }
  make_room(most);
  Diagonals* end = &entries_[used_];
  for (Lines rest = columns & row.open; rest != 0; rest &= rest - 1) {
    end = engine.extend(without_lowest_of(rest), row.diagonals(std::countr_zero(rest)), end);
  }
  close_list(end);
}

void Openings::make_room(std::size_t entries) {
  const std::size_t needed = used_ + entries + kListStep;
  if (needed > entries_.size()) entries_.resize(needed);
}

void Openings::close_list(const Diagonals* end) {
  const auto size = static_cast<std::size_t>(end - &entries_[used_]);
  extents_.push_back({static_cast<std::uint32_t>(used_), static_cast<std::uint32_t>(size)});
  std::fill_n(&entries_[used_ + size], kListStep, kDead);
  used_ += size + kListStep;
}

}  // namespace nqueens::kernel
