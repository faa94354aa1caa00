// Lines up a unit's solutions, each as many times as its weight, and finds the one at a given rank
// without listing the rest: count the unit again in parts, and enter only the part that holds the
// rank. All the draws in a unit share that count.
//
// Seeded boards depend on the order of the line, so that must never change.
//
//   A colour unit:  by its subtotals; then by odd columns, in the unit's own order; then by the
//                   black queens and then the white, as `Placer` meets them.
//   A residual:     by the column of each row's queen. It is halved until a part is worth listing.
#include "sample/unrank.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <variant>
#include <vector>

#include <nqueens/error.hpp>

#include "board/order.hpp"
#include "kernel/completions.hpp"
#include "solve/backtracker.hpp"

namespace nqueens::sampling {
namespace {

using plan::ColourUnit;
using plan::Lines;
using plan::LineSet;

// One colour's queens. The rows of the other colour hold 0.
struct Placement {
  Lines odd_columns = 0;
  std::array<std::uint8_t, plan::kLargestBoard> columns = {};
};

// Lists one colour's placements in a unit that has one set of everything but odd columns.
class Placer {
 public:
  Placer(const ColourUnit& unit, bool is_white, const parallel::StopCheck& stop) : stop_(stop) {
    const Lines flip = is_white ? ~Lines{0} : 0;
    const std::array own_rows = {unit.even_rows[0].lines ^ flip, unit.odd_rows[0].lines ^ flip};
    for (const int parity : {plan::kEven, plan::kOdd}) {
      const Lines columns = parity == plan::kEven ? unit.even_columns[0].lines ^ flip : ~Lines{0};
      for (int row = parity ^ int{is_white}; row < unit.board.size; row += 2) {
        if ((own_rows[row % 2] >> row / 2 & 1) == 0) continue;
        std::uint64_t open = 0;
        for (Lines rest = unit.board.open[row][parity] & columns; rest != 0; rest &= rest - 1) {
          open |= std::uint64_t{1} << (2 * std::countr_zero(rest) + parity);
        }
        rows_.push_back({row, open});
      }
    }
    fill(0, 0, 0, 0);
    std::ranges::stable_sort(all_, {}, &Placement::odd_columns);
  }

  [[nodiscard]] std::span<const Placement> with(Lines odd_columns) const {
    return std::ranges::equal_range(all_, odd_columns, {}, &Placement::odd_columns);
  }

 private:
  struct Row {
    int number;
    std::uint64_t open;
  };

  void fill(std::size_t filled, std::uint64_t columns, std::uint64_t rising,
            std::uint64_t falling) {
    if (filled == rows_.size()) return all_.push_back(current_);
    stop_.check();
    const auto [row, open] = rows_[filled];
    const int rows_below = plan::kLargestBoard - row;
    const Lines odd_before = current_.odd_columns;
    for (std::uint64_t safe = open & ~(columns | rising >> row | falling >> rows_below); safe != 0;
         safe &= safe - 1) {
      const std::uint64_t queen = safe & -safe;
      const int column = std::countr_zero(safe);
      current_.columns[row] = static_cast<std::uint8_t>(column);
      current_.odd_columns = odd_before | (column % 2) << column / 2;
      fill(filled + 1, columns | queen, rising | queen << row, falling | queen << rows_below);
    }
  }

  const parallel::StopCheck& stop_;
  std::vector<Row> rows_;
  Placement current_;
  std::vector<Placement> all_;
};

[[noreturn]] void refuse_tally() {
  throw SystemError("the solutions in part of a unit do not add up to its tally");
}

class Unranker {
 public:
  Unranker(kernel::Counter& counter, const Found& found, const parallel::StopCheck& stop)
      : counter_(counter), found_(found), stop_(stop) {}

  void descend(const ColourUnit& unit, Share share) {
    const kernel::Subtotals subtotals = counter_.count_parts(unit, stop_);
    for (std::size_t part = 0; const Count twelfths : subtotals.twelfths()) {
      if (const Share own = share.take(twelfths); !own.draws.empty()) {
        list(subtotals.part(part), own);
      }
      ++part;
    }
    if (share.twelfths != 0) refuse_tally();
  }

  void descend(Residual residual, Share share) {
    if (share.draws.empty()) return;
    // Listing a solution costs far more than counting it, but less than a count's preparation.
    constexpr int kListedForDraw = 16;
    if (share.twelfths / plan::kTwelfths <= kListedForDraw * share.draws.size()) {
      return list(residual, share);
    }
    const auto row = std::ranges::find_if_not(residual.open, std::has_single_bit<std::uint64_t>);
    if (row == residual.open.end() || *row == 0) refuse_tally();
    std::uint64_t later = *row;
    for (int half = std::popcount(later) / 2; half > 0; --half) later &= later - 1;
    *row ^= later;
    const Count twelfths = kernel::count_completions(residual, stop_) * plan::kTwelfths;
    descend(residual, share.take(twelfths));
    *row = later;
    descend(std::move(residual), share);
  }

 private:
  void list(const ColourUnit& unit, Share share) {
    const Placer black(unit, false, stop_);
    const Placer white(unit, true, stop_);
    std::vector<Square> queens(unit.board.size);
    for (const LineSet& odd : unit.odd_columns) {
      const auto blacks = black.with(odd.lines);
      const auto whites = white.with(odd.lines ^ plan::all_lines(unit.board.size, plan::kOdd));
      const Count weight =
          plan::weight(unit.even_rows[0], unit.odd_rows[0], unit.even_columns[0], odd);
      const Share own = share.take(weight * blacks.size() * whites.size());
      for (const Draw& draw : own.draws) {
        const auto pair = static_cast<std::size_t>((draw.rank - own.first) / weight);
        for (int row = 0; row < unit.board.size; ++row) {
          queens[row] = {row, blacks[pair / whites.size()].columns[row] +
                                  whites[pair % whites.size()].columns[row]};
        }
        found_(draw.slot, queens);
      }
    }
    if (share.twelfths != 0) refuse_tally();
  }

  void list(const Residual& residual, const Share& share) {
    const solving::Layout layout(residual);
    solving::Backtracker search(layout, 0);
    std::vector<std::vector<Square>> all;
    while (search.advance(UINT64_MAX, stop_) == solving::Backtracker::Result::solved) {
      all.push_back(in_reading_order(search.queens()));
    }
    if (Count{all.size()} * plan::kTwelfths != share.twelfths) refuse_tally();
    std::ranges::sort(all);
    for (const Draw& draw : share.draws) {
      found_(draw.slot, all[static_cast<std::size_t>((draw.rank - share.first) / plan::kTwelfths)]);
    }
  }

  kernel::Counter& counter_;
  const Found& found_;
  const parallel::StopCheck& stop_;
};

}  // namespace

Share Share::take(Count part) {
  if (part > twelfths) refuse_tally();
  std::size_t within = 0;
  while (within < draws.size() && draws[within].rank < first + part) ++within;
  const Share head = {first, part, draws.first(within)};
  *this = {first + part, twelfths - part, draws.subspan(within)};
  return head;
}

void unrank(const plan::Unit& unit, const Share& share, kernel::Counter& counter,
            const Found& found, const parallel::StopCheck& stop) {
  Unranker unranker(counter, found, stop);
  std::visit([&](const auto& shape) { unranker.descend(shape, share); }, unit);
}

}  // namespace nqueens::sampling
