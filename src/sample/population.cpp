#include "sample/population.hpp"

#include <algorithm>
#include <utility>

#include "board/residual.hpp"
#include "count/count_units.hpp"
#include "count/refutation.hpp"
#include "count/totals.hpp"
#include "parallel/work_queue.hpp"
#include "sample/unrank.hpp"

namespace nqueens::sampling {

Population::Population(const Puzzle& puzzle, const Control& control)
    : control_(control),
      plan_(plan::choose(puzzle)),
      counters_(counting::counters_for(*plan_, {.control = control})) {
  if (counting::is_refuted(puzzle, control)) return;
  // Left unwritten, so that a count too long to finish does not take its memory at the start.
  tallies_ = std::make_unique_for_overwrite<Count[]>(plan_->units());
  const auto keep = [this](std::uint64_t unit, Count twelfths) { tallies_[unit] = twelfths; };
  ranks_ = counting::count_units(*plan_, {.on_counted = keep}, counters_, control);
  counting::solutions_from(puzzle, ranks_);
}

void Population::visit_boards(std::span<const Count> ranks, const BoardVisitor& visit) {
  std::vector<Draw> draws;
  draws.reserve(ranks.size());
  for (const Count rank : ranks) draws.push_back({rank, draws.size()});
  std::ranges::sort(draws, {}, &Draw::rank);

  std::vector<std::pair<std::uint64_t, Share>> drawn_units;
  Share rest = {0, ranks_, draws};
  for (std::uint64_t unit = 0; !rest.draws.empty(); ++unit) {
    if (const Share own = rest.take(tallies_[unit]); !own.draws.empty()) {
      drawn_units.emplace_back(unit, own);
    }
  }

  // Only the open rows are kept, since the board may be very large.
  const Puzzle& puzzle = plan_->puzzle();
  const std::vector<int> rows = residual_of(puzzle)->rows;
  std::vector<int> columns(ranks.size() * rows.size());
  const Found keep = [&](std::size_t slot, std::span<const Square> queens) {
    for (const auto [row, column] : queens) {
      const auto place = std::ranges::lower_bound(rows, row);
      if (place == rows.end() || *place != row) continue;
      columns[slot * rows.size() + (place - rows.begin())] = column;
    }
  };
  const auto perform = [&](int worker, std::uint64_t task, const parallel::StopCheck& stop) {
    const auto& [unit, share] = drawn_units[task];
    unrank(plan_->unit(unit), share, counters_[worker], keep, stop);
  };
  parallel::run_queue({drawn_units.size(), perform}, counting::workers_for(*plan_, counters_),
                      control_);

  std::vector<int> board(puzzle.size);
  for (const auto [row, column] : puzzle.queens) board[row] = column;
  for (std::size_t slot = 0; slot < ranks.size(); ++slot) {
    for (std::size_t i = 0; i < rows.size(); ++i) board[rows[i]] = columns[slot * rows.size() + i];
    if (!visit(board)) return;
  }
}

void take_image(Columns board, int number, std::span<int> image) {
  const int last = static_cast<int>(board.size()) - 1;
  for (int row = 0; row <= last; ++row) {
    Square square = {row, board[row]};
    if ((number & 1) != 0) square.row = last - square.row;
    if ((number & 2) != 0) square.column = last - square.column;
    if ((number & 4) != 0) std::swap(square.row, square.column);
    image[square.row] = square.column;
  }
}

}  // namespace nqueens::sampling
