#include "count/sliced/counter.hpp"

#include <algorithm>
#include <utility>

#include <nqueens/error.hpp>

#include "count/sliced/openings.hpp"
#include "count/sliced/tile_join.hpp"

namespace nqueens::counting {
namespace {

// The lists that depend on one set of rows. Its black rows open (if even) or close (if odd) the
// black queens, and the other rows of that parity do the other job for the white queens.
struct RowLists {
  Openings openings;
  Closings closings;
};

// The column sets that a unit wants, for each colour.
struct Wanted {
  ColumnSets black;
  ColumnSets white;

  Wanted(std::span<const LineSet> sets, Lines all)
      : black(sets, all, false), white(sets, all, true) {}
};

class SlicedCounter final : public Counter {
 public:
  SlicedCounter(std::unique_ptr<LaneEngine> engine, std::size_t most_list_bytes)
      : engine_(std::move(engine)), join_(*engine_), most_list_bytes_(most_list_bytes) {}

  Tally count(const Unit& unit, const std::stop_token& stop) override {
    stop_ = stop;
    const Wanted even_columns(unit.even_columns, all_lines(unit.board.size, kEven));
    const Wanted odd_columns(unit.odd_columns, all_lines(unit.board.size, kOdd));
    for (const int parity : {kEven, kOdd}) {
      const std::vector<LineSet>& sets = parity == kEven ? unit.even_rows : unit.odd_rows;
      if (lists_[parity].size() < sets.size()) lists_[parity].resize(sets.size());
      for (std::size_t i = 0; i < sets.size(); ++i) {
        RowLists& lists = lists_[parity][i];
        if (!list_openings(unit, sets[i].lines, parity, even_columns, lists.openings)) {
          return count_halves(unit, &Unit::even_columns);
        }
        if (!list_closings(unit, sets[i].lines, parity, odd_columns, lists.closings)) {
          return count_halves(unit, &Unit::odd_columns);
        }
      }
    }

    Tally tally;
    for (std::size_t even = 0; even < unit.even_rows.size(); ++even) {
      for (std::size_t odd = 0; odd < unit.odd_rows.size(); ++odd) {
        if (unit.odd_rows[odd].key <= unit.even_rows[even].key)
          tally += count_pair(unit, even, odd);
      }
    }
    return tally;
  }

 private:
  bool list_openings(const Unit& unit, Lines black_rows, int parity, const Wanted& columns,
                     Openings& openings) {
    if (stop_.stop_requested()) throw Stopped();
    const Lines rows = parity == kEven ? black_rows : black_rows ^ all_lines(unit.board.size, kOdd);
    return openings.list(half_rows(unit.board, rows, parity, kEven),
                         parity == kEven ? columns.black : columns.white, *engine_, scratch_,
                         unit.even_columns.size() > 1 ? most_list_bytes_ : SIZE_MAX);
  }

  bool list_closings(const Unit& unit, Lines black_rows, int parity, const Wanted& columns,
                     Closings& closings) const {
    const Lines rows = parity == kOdd ? black_rows : black_rows ^ all_lines(unit.board.size, kEven);
    return closings.list(half_rows(unit.board, rows, parity, kOdd),
                         parity == kOdd ? columns.black : columns.white,
                         unit.odd_columns.size() > 1 ? most_list_bytes_ : SIZE_MAX);
  }

  Tally count_halves(const Unit& unit, std::vector<LineSet> Unit::* columns) {
    const std::vector<LineSet>& sets = unit.*columns;
    const auto middle = sets.begin() + std::ssize(sets) / 2;
    Unit half = unit;
    (half.*columns).assign(sets.begin(), middle);
    Tally tally = count(half, stop_);
    (half.*columns).assign(middle, sets.end());
    return tally += count(half, stop_);
  }

  Tally count_pair(const Unit& unit, std::size_t even, std::size_t odd) {
    const LineSet& even_rows = unit.even_rows[even];
    const RowLists& even_lists = lists_[kEven][even];
    const RowLists& odd_lists = lists_[kOdd][odd];
    const bool black_is_heavier = 4 * std::popcount(even_rows.lines) >= unit.board.size + 1;

    sets_.clear();
    for (const std::uint16_t set :
         (black_is_heavier ? even_lists : odd_lists).openings.sets_by_falling_length()) {
      if (unit.even_columns[set].key <= even_rows.key && !even_lists.openings.of_set(set).empty() &&
          !odd_lists.openings.of_set(set).empty()) {
        sets_.push_back(set);
      }
    }

    Tally tally;
    for (std::span<const std::uint16_t> rest = sets_; !rest.empty();) {
      if (stop_.stop_requested()) throw Stopped();
      const auto sets = rest.first(std::min<std::size_t>(rest.size(), engine_->lanes()));
      rest = rest.subspan(sets.size());
      const TileColour black{tile_of(even_lists.openings, sets), &odd_lists.closings};
      const TileColour white{tile_of(odd_lists.openings, sets), &even_lists.closings};
      join_.tally(unit.board.size, black, white);
      tally += weigh_tile(unit, even_rows, unit.odd_rows[odd], sets);
    }
    return tally;
  }

  static Tile tile_of(const Openings& openings, std::span<const std::uint16_t> sets) {
    Tile tile;
    tile.fill(openings.of_set(sets.front()).first(0));
    for (std::size_t lane = 0; lane < sets.size(); ++lane) tile[lane] = openings.of_set(sets[lane]);
    return tile;
  }

  // Cells are in order of key, so they have two weights: below the even rows' key, and tied.
  Tally weigh_tile(const Unit& unit, const LineSet& even_rows, const LineSet& odd_rows,
                   std::span<const std::uint16_t> sets) {
    const std::vector<LineSet>& cells = unit.odd_columns;
    const auto tied = std::ranges::equal_range(cells, even_rows.key, {}, &LineSet::key);
    Tally tally;
    for (const auto& [first, last] :
         {std::pair(cells.begin(), tied.begin()), std::pair(tied.begin(), tied.end())}) {
      if (first == last) continue;
      const Products products = join_.products(first - cells.begin(), last - cells.begin());
      tally.placements += products.placements;
      for (std::size_t lane = 0; lane < sets.size(); ++lane) {
        tally.twelfths += products.by_lane[lane] *
                          weight(even_rows, odd_rows, unit.even_columns[sets[lane]], *first);
      }
    }
    return tally;
  }

  std::unique_ptr<LaneEngine> engine_;
  TileJoin join_;
  std::size_t most_list_bytes_;
  std::stop_token stop_;
  std::array<std::vector<RowLists>, 2> lists_;
  Openings scratch_;
  std::vector<std::uint16_t> sets_;
};

}  // namespace

std::unique_ptr<Counter> make_sliced_counter(std::unique_ptr<LaneEngine> engine,
                                             std::size_t most_list_bytes) {
  return std::make_unique<SlicedCounter>(std::move(engine), most_list_bytes);
}

}  // namespace nqueens::counting
