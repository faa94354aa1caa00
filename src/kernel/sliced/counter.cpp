// Counts a unit by the colour split. One colour's queens fall in two parts: an *opening*, in the
// even columns, and a *closing*, in the odd ones. The two share no row or column, so they fit if
// they share no diagonal. For given line sets, the fitting pairs of black times those of white is
// the number of solutions.
//
// This file has the engine count the fitting pairs for up to 64 even-column sets at a time, a
// *tile*, and multiplies and weighs the results.
#include "kernel/sliced/counter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kernel/sliced/unit_lists.hpp"

namespace nqueens::kernel {
namespace {

// Places among a unit's even-column sets.
using Tile = std::span<const std::size_t>;

ColourUnit half_of(const ColourUnit& unit, Dimension dimension, bool second) {
  ColourUnit half = unit;
  std::vector<LineSet>& sets = half.*dimension;
  const auto middle = sets.begin() + std::ssize(sets) / 2;
  sets.erase(second ? sets.begin() : middle, second ? middle : sets.end());
  return half;
}

bool has_weight(const ColourUnit& unit, std::size_t even, std::size_t odd) {
  return unit.odd_rows[odd].key <= unit.even_rows[even].key;
}

class SlicedCounter final : public Counter {
 public:
  SlicedCounter(std::unique_ptr<LaneEngine> engine, SlicedOptions options)
      : engine_(std::move(engine)), lists_(*engine_, options) {}

  Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    return add_up(unit, nullptr, stop);
  }

  Subtotals count_parts(const ColourUnit& unit, const parallel::StopCheck& stop) override {
    Subtotals subtotals(unit);
    add_up(unit, &subtotals, stop);
    return subtotals;
  }

  // Lists the whole unit, as `count` does, and runs one of each of its steps at random.
  std::optional<Cost> project(const ColourUnit& unit, Random& random,
                              const parallel::StopCheck& stop) override {
    Dimension dimension = nullptr;
    const double listing = seconds_for([&] { dimension = prepare(unit, stop); });
    if (dimension != nullptr) {
      const Cost half = *project(half_of(unit, dimension, random.below(2) == 1), random, stop);
      return Cost{listing + 2 * half.seconds, 2 * half.placements};
    }
    const Tile sets = tile(random.below(tiles()));
    const std::size_t even = random.below(unit.even_rows.size());
    const std::size_t odd = random.below(unit.odd_rows.size());
    const double white = steady_seconds_for([&] { search_white(unit, odd, sets); });
    const double black = steady_seconds_for([&] { search_black(unit, even, sets); });
    Tally tally;
    const double weighing = seconds_for([&] { tally = weigh(unit, even, odd, sets); });

    const auto evens = static_cast<double>(unit.even_rows.size());
    const auto odds = static_cast<double>(unit.odd_rows.size());
    const auto times = static_cast<double>(tiles());
    return Cost{listing + times * (odds * white + evens * black + evens * odds * weighing),
                times * evens * odds * static_cast<double>(tally.placements)};
  }

 private:
  Tally add_up(const ColourUnit& unit, Subtotals* subtotals, const parallel::StopCheck& stop) {
    Tally tally;
    if (const Dimension dimension = prepare(unit, stop)) {
      for (const bool second : {false, true})
        tally += add_up(half_of(unit, dimension, second), subtotals, stop);
      return tally;
    }
    // One search serves every closing row set of its colour. So the white tallies of all pairs of
    // row sets are made first, and kept until the black ones come.
    for (std::size_t number = 0; number < tiles(); ++number) {
      for (std::size_t odd = 0; odd < unit.odd_rows.size(); ++odd) {
        search_white(unit, odd, tile(number));
      }
      for (std::size_t even = 0; even < unit.even_rows.size(); ++even) {
        search_black(unit, even, tile(number));
        for (std::size_t odd = 0; odd < unit.odd_rows.size(); ++odd) {
          tally += weigh(unit, even, odd, tile(number), subtotals);
        }
      }
    }
    return tally;
  }

  // As UnitLists::list.
  Dimension prepare(const ColourUnit& unit, const parallel::StopCheck& stop) {
    stop_ = &stop;
    if (const Dimension dimension = lists_.list(unit, stop)) return dimension;
    column_sets_ = lists_.column_sets_by_length(unit);
    const std::size_t odds = unit.odd_rows.size();
    white_cells_.resize(std::max(white_cells_.size(), unit.even_rows.size() * odds));
    black_cells_.resize(std::max(black_cells_.size(), odds));
    return nullptr;
  }

  [[nodiscard]] std::size_t tiles() const {
    return (column_sets_.size() + lists_.lanes() - 1) / lists_.lanes();
  }

  [[nodiscard]] Tile tile(std::size_t number) const {
    const Tile rest = Tile(column_sets_).subspan(number * lists_.lanes());
    return rest.first(std::min<std::size_t>(rest.size(), lists_.lanes()));
  }

  // A search that started again, or is among the first and so paid for new memory, is not typical
  // of the hundreds that it stands for. It is timed once more.
  template <typename Search>
  double steady_seconds_for(const Search& search) {
    constexpr int kFirstSearches = 4;
    const std::size_t restarts = restarts_;
    const double seconds = seconds_for(search);
    return ++searches_timed_ <= kFirstSearches || restarts_ > restarts ? seconds_for(search)
                                                                       : seconds;
  }

  void search_white(const ColourUnit& unit, std::size_t odd, Tile sets) {
    targets_.clear();
    for (std::size_t even = 0; even < unit.even_rows.size(); ++even) {
      Cells& cells = white_cells_[even * unit.odd_rows.size() + odd];
      targets_.push_back(has_weight(unit, even, odd) ? &cells : nullptr);
    }
    search(unit, lists_.white(), odd, sets);
  }

  void search_black(const ColourUnit& unit, std::size_t even, Tile sets) {
    targets_.clear();
    for (std::size_t odd = 0; odd < unit.odd_rows.size(); ++odd) {
      targets_.push_back(has_weight(unit, even, odd) ? &black_cells_[odd] : nullptr);
    }
    search(unit, lists_.black(), even, sets);
  }

  void search(const ColourUnit& unit, ColourLists& colour, std::size_t opening_rows, Tile sets) {
    LaneLists lists;
    lists.fill(StateList(kDeadBlock.entries).first(0));
    for (std::size_t lane = 0; lane < sets.size(); ++lane) {
      lists[lane] = colour.openings[opening_rows].of_set(sets[lane]);
    }
    const std::size_t longest = longest_of(lists);
    for (;; ++restarts_) {
      for (Cells* cells : targets_) {
        if (cells == nullptr) continue;
        cells->clear(unit.odd_columns.size() + Closings::kPairsInJoin, engine_->vector_bytes(),
                     lists_.lanes());
      }
      const std::size_t rounds = (longest + colour.most_in_round - 1) / colour.most_in_round;
      const std::size_t bytes = colour.most_in_round > kListStep ? lists_.pool_bytes() : SIZE_MAX;
      if (engine_->tally({unit.board.size, lists_.lanes(), lists, rounds, bytes, colour.closings,
                          targets_, *stop_})) {
        return;
      }
      colour.most_in_round = std::max(kListStep, longest / rounds * 3 / 4);
    }
  }

  // Cells are in order of key, so they have two weights: below the even rows' key, and tied.
  [[nodiscard]] Tally weigh(const ColourUnit& unit, std::size_t even, std::size_t odd, Tile sets,
                            Subtotals* subtotals = nullptr) const {
    if (!has_weight(unit, even, odd)) return {};
    const LineSet& even_rows = unit.even_rows[even];
    const LineSet& odd_rows = unit.odd_rows[odd];
    const Cells& black = black_cells_[odd];
    const Cells& white = white_cells_[even * unit.odd_rows.size() + odd];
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
        const LineSet& columns = unit.even_columns[sets[lane]];
        const Count twelfths =
            Count{products.by_lane[lane]} * weight(even_rows, odd_rows, columns, *first);
        tally.twelfths += twelfths;
        if (subtotals != nullptr) {
          subtotals->add(even_rows.lines, odd_rows.lines, columns.lines, {twelfths});
        }
      }
    }
    return tally;
  }

  std::unique_ptr<LaneEngine> engine_;
  UnitLists lists_;
  const parallel::StopCheck* stop_ = nullptr;
  std::vector<std::size_t> column_sets_;
  std::size_t restarts_ = 0;
  int searches_timed_ = 0;
  std::vector<Cells> black_cells_;
  std::vector<Cells> white_cells_;
  std::vector<Cells*> targets_;
};

}  // namespace

std::unique_ptr<Counter> make_sliced_counter(std::unique_ptr<LaneEngine> engine,
                                             SlicedOptions options) {
  return std::make_unique<SlicedCounter>(std::move(engine), options);
}

// A curve drawn above the peaks that bench/counting.py measures. It falls where every unit is
// pooled.
std::size_t most_sliced_bytes(int size) {
  const double rising = std::clamp(140 * std::pow(1.5, size - 24), 8.0, 800.0);
  const double megabytes = size < 30 ? rising : size == 30 ? 300 : 450;
  return static_cast<std::size_t>(megabytes) * 1'000'000;
}

}  // namespace nqueens::kernel
