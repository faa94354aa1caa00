// Counts a unit by the colour split. One colour's queens fall in two parts: an *opening*, in the
// even columns, and a *closing*, in the odd ones. The two share no row or column, so they fit if
// they share no diagonal. For given line sets, the fitting pairs of black times those of white is
// the number of solutions.
//
// This file lists the openings and closings, has the engine count the fitting pairs for a vector's
// worth of even-column sets at a time, and multiplies and weighs the results.
#include "kernel/sliced/counter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "kernel/sliced/openings.hpp"

namespace nqueens::kernel {
namespace {

using Dimension = std::vector<LineSet> ColourUnit::*;

// Black openings stand in even rows, and black closings in odd rows. White has the rows that are
// left: odd ones for its openings, and even ones for its closings.
struct Colour {
  bool is_white;
  Dimension opening_rows;
  Dimension closing_rows;
  std::vector<Openings> openings = {};  // For each of the opening rows' sets.
  Closings closings = {};
};

class SlicedCounter final : public Counter {
 public:
  SlicedCounter(std::unique_ptr<LaneEngine> engine, ListLimits limits)
      : engine_(std::move(engine)), limits_(limits) {}

  Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    stop_ = &stop;
    for (Colour* colour : {&black_, &white_}) {
      if (!list_openings(unit, *colour)) return count_halves(unit, &ColourUnit::even_columns);
      if (!list_closings(unit, *colour)) {
        const bool has_several = (unit.*colour->closing_rows).size() > 1;
        return count_halves(unit, has_several ? colour->closing_rows : &ColourUnit::odd_columns);
      }
    }
    const std::vector<std::size_t> sets = column_sets_by_length(unit);
    const std::size_t lanes = engine_->lanes();
    Tally tally;
    for (std::size_t first = 0; first < sets.size(); first += lanes) {
      tally +=
          count_lanes(unit, std::span(sets).subspan(first, std::min(lanes, sets.size() - first)));
    }
    return tally;
  }

 private:
  static std::vector<HalfRow> rows_of(const ColourUnit& unit, const Colour& colour,
                                      const LineSet& set, int column_parity) {
    const int parity = colour.is_white ? 1 - column_parity : column_parity;
    const Lines flip = colour.is_white ? all_lines(unit.board.size, parity) : 0;
    return half_rows(unit.board, set.lines ^ flip, parity, column_parity);
  }

  bool list_openings(const ColourUnit& unit, Colour& colour) {
    const ColumnSets columns(unit.even_columns, all_lines(unit.board.size, kEven), colour.is_white);
    const std::vector<LineSet>& sets = unit.*colour.opening_rows;
    const std::size_t limit = unit.even_columns.size() > 1 ? limits_.opening_bytes : SIZE_MAX;
    if (colour.openings.size() < sets.size()) colour.openings.resize(sets.size());
    for (std::size_t i = 0; i < sets.size(); ++i) {
      stop_->check();
      const std::vector<HalfRow> rows = rows_of(unit, colour, sets[i], kEven);
      if (!colour.openings[i].list(rows, columns, *engine_, scratch_, limit)) return false;
    }
    return true;
  }

  bool list_closings(const ColourUnit& unit, Colour& colour) const {
    const ColumnSets columns(unit.odd_columns, all_lines(unit.board.size, kOdd), colour.is_white);
    std::vector<std::vector<HalfRow>> row_sets;
    for (const LineSet& set : unit.*colour.closing_rows) {
      row_sets.push_back(rows_of(unit, colour, set, kOdd));
    }
    const bool divides = row_sets.size() > 1 || unit.odd_columns.size() > 1;
    return colour.closings.list(row_sets, columns, divides ? limits_.closing_bytes : SIZE_MAX);
  }

  Tally count_halves(const ColourUnit& unit, Dimension dimension) {
    const std::vector<LineSet>& sets = unit.*dimension;
    const auto middle = sets.begin() + std::ssize(sets) / 2;
    ColourUnit half = unit;
    (half.*dimension).assign(sets.begin(), middle);
    Tally tally = count(half, *stop_);
    (half.*dimension).assign(middle, sets.end());
    return tally += count(half, *stop_);
  }

  // Searching lists of like length together leaves few lanes idle.
  [[nodiscard]] std::vector<std::size_t> column_sets_by_length(const ColourUnit& unit) const {
    std::vector<std::size_t> lengths(unit.even_columns.size());
    for (const Colour* colour : {&black_, &white_}) {
      for (std::size_t rows = 0; rows < (unit.*colour->opening_rows).size(); ++rows) {
        for (std::size_t set = 0; set < lengths.size(); ++set) {
          lengths[set] += colour->openings[rows].of_set(set).size();
        }
      }
    }
    std::vector<std::size_t> sets(lengths.size());
    std::iota(sets.begin(), sets.end(), 0);
    std::ranges::sort(sets, std::greater{}, [&](std::size_t set) { return lengths[set]; });
    return sets;
  }

  // One search serves every closing row set of its colour. So the white tallies of all pairs of
  // row sets are made first, and kept until the black ones come.
  Tally count_lanes(const ColourUnit& unit, std::span<const std::size_t> sets) {
    const std::size_t evens = unit.even_rows.size();
    const std::size_t odds = unit.odd_rows.size();
    const auto counts = [&](std::size_t even, std::size_t odd) {
      return unit.odd_rows[odd].key <= unit.even_rows[even].key;
    };
    if (white_cells_.size() < evens * odds) white_cells_.resize(evens * odds);
    if (black_cells_.size() < odds) black_cells_.resize(odds);

    for (std::size_t odd = 0; odd < odds; ++odd) {
      targets_.clear();
      for (std::size_t even = 0; even < evens; ++even) {
        targets_.push_back(counts(even, odd) ? &white_cells_[even * odds + odd] : nullptr);
      }
      search(unit, white_, odd, sets);
    }
    Tally tally;
    for (std::size_t even = 0; even < evens; ++even) {
      targets_.clear();
      for (std::size_t odd = 0; odd < odds; ++odd) {
        targets_.push_back(counts(even, odd) ? &black_cells_[odd] : nullptr);
      }
      search(unit, black_, even, sets);
      for (std::size_t odd = 0; odd < odds && counts(even, odd); ++odd) {
        tally += weigh(unit, unit.even_rows[even], unit.odd_rows[odd], sets, black_cells_[odd],
                       white_cells_[even * odds + odd]);
      }
    }
    return tally;
  }

  void search(const ColourUnit& unit, const Colour& colour, std::size_t opening_rows,
              std::span<const std::size_t> sets) {
    LaneLists lists;
    lists.fill(OpeningList(kDeadBlock.entries).first(0));
    for (std::size_t lane = 0; lane < sets.size(); ++lane) {
      lists[lane] = colour.openings[opening_rows].of_set(sets[lane]);
    }
    for (Cells* cells : targets_) {
      if (cells != nullptr) {
        cells->clear(unit.odd_columns.size() + Closings::kPairsInJoin, engine_->lanes());
      }
    }
    engine_->tally({unit.board.size, lists, colour.closings, targets_, *stop_});
  }

  // Cells are in order of key, so they have two weights: below the even rows' key, and tied.
  [[nodiscard]] Tally weigh(const ColourUnit& unit, const LineSet& even_rows,
                            const LineSet& odd_rows, std::span<const std::size_t> sets,
                            const Cells& black, const Cells& white) const {
    const std::vector<LineSet>& cells = unit.odd_columns;
    const auto tied = std::ranges::equal_range(cells, even_rows.key, {}, &LineSet::key);
    Tally tally;
    for (const auto& [first, last] :
         {std::pair(cells.begin(), tied.begin()), std::pair(tied.begin(), tied.end())}) {
      if (first == last) continue;
      const Products products =
          engine_->multiply(black, white, first - cells.begin(), last - cells.begin());
      tally.placements += products.placements;
      for (std::size_t lane = 0; lane < sets.size(); ++lane) {
        tally.twelfths += Count{products.by_lane[lane]} *
                          weight(even_rows, odd_rows, unit.even_columns[sets[lane]], *first);
      }
    }
    return tally;
  }

  std::unique_ptr<LaneEngine> engine_;
  ListLimits limits_;
  const parallel::StopCheck* stop_ = nullptr;
  Colour black_{false, &ColourUnit::even_rows, &ColourUnit::odd_rows};
  Colour white_{true, &ColourUnit::odd_rows, &ColourUnit::even_rows};
  Openings scratch_;
  std::vector<Cells> black_cells_;
  std::vector<Cells> white_cells_;
  std::vector<Cells*> targets_;
};

}  // namespace

std::unique_ptr<Counter> make_sliced_counter(std::unique_ptr<LaneEngine> engine,
                                             ListLimits limits) {
  return std::make_unique<SlicedCounter>(std::move(engine), limits);
}

// A curve drawn above the peaks that bench/counting.py measures. ListLimits makes it level off.
std::size_t most_sliced_bytes(int size) {
  const double megabytes =
      std::clamp(127 * std::pow(1.5, size - 24), 8.0, size <= 30 ? 950.0 : 1400.0);
  return static_cast<std::size_t>(megabytes) * 1'000'000;
}

}  // namespace nqueens::kernel
