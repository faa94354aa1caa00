#include "kernel/cuda/searches.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace nqueens::kernel::cuda {
namespace {

// The rows in which one colour has its queens in columns of one parity.
std::vector<RowSet> row_sets_of(const ColourUnit& unit, bool is_white, int column_parity) {
  const int parity = is_white ? 1 - column_parity : column_parity;
  const Lines flip = is_white ? all_lines(unit.board.size, parity) : 0;
  std::vector<RowSet> sets;
  for (const LineSet& set : parity == kEven ? unit.even_rows : unit.odd_rows) {
    sets.push_back(half_rows(unit.board, set.lines ^ flip, parity, column_parity));
  }
  return sets;
}

// Each bit of a round's number halves the columns of one opening row, the rows taking turns.
Lines columns_in_round(Word round, Word rounds, std::size_t depth, std::size_t rows) {
  constexpr std::array<Lines, 4> kHalves = {0x5555, 0x3333, 0x0f0f, 0x00ff};
  Lines columns = ~Lines{0};
  for (std::size_t bit = depth; Word{1} << bit < rounds; bit += rows) {
    const Lines half = bit / rows < kHalves.size() ? kHalves[bit / rows] : ~Lines{0};
    columns &= (round >> bit & 1) == 0 ? half : ~half;
  }
  return columns;
}

std::size_t most_pools_in(const std::vector<Layer>& layers) {
  return std::ranges::max(layers, {}, &Layer::count).count;
}

}  // namespace

Searches::Searches(const ColourUnit& unit, bool is_white, Workspace& work)
    : unit_(unit),
      is_white_(is_white),
      work_(work),
      openings_(row_sets_of(unit, is_white, kEven)),
      closings_(row_sets_of(unit, is_white, kOdd)),
      schedule_(closings_) {
  const ColumnSets sets(unit.odd_columns, all_lines(unit.board.size, kOdd), is_white);
  empty_board_ = work.lists.add_empty_board();
  odd_layers_ = work.lists.add_layers(sets, closing_rows() - 2);
  cell_of_ = work.lists.add_cells(sets);
}

// The memory is shared evenly among the arenas. Each begins with its list of pools.
bool Searches::prepare(std::span<const LineSet> even_columns, Load load) {
  static_assert(sizeof(Pool) == sizeof(State));
  const ColumnSets sets(even_columns, all_lines(unit_.board.size, kEven), is_white_);
  even_layers_ = work_.lists.add_layers(sets, openings_[0].size());
  load_ = load;

  const auto aligned = [](std::size_t states) { return states / kFillers * kFillers; };
  const std::size_t share = aligned(work_.settings.arena_bytes / sizeof(State) / schedule_.arenas);
  const std::size_t most_pools =
      std::max(most_pools_in(even_layers_), even_columns.size() * most_pools_in(odd_layers_));
  const std::size_t list = aligned(load.opening_sets * most_pools + kFillers);
  if (list > share / 2) return false;
  const std::size_t room = std::min<std::size_t>(share - list, kMostInArena) - kFillers;
  cursor_room_ = static_cast<Word>(aligned(room / kCursors));
  levels_.clear();
  for (std::size_t arena = 0; arena < schedule_.arenas; ++arena) {
    State* const first = work_.arenas.get() + arena * share;
    levels_.push_back({reinterpret_cast<Pool*>(first), first + list});
  }
  return true;
}

void Searches::launch(Word* tables) {
  for (std::size_t first = 0; first < opening_sets(); first += load_.opening_sets) {
    for (Word round = 0; round < load_.rounds; ++round) {
      const Pass pass = {first, std::min(load_.opening_sets, opening_sets() - first), round};
      next_cursors_ = work_.cursors.get();
      work_.stream.zero(next_cursors_,
                        (even_layers_.size() + schedule_.nodes.size()) * kCursorWords);
      launch_openings(pass);
      launch_closings(pass, tables);
    }
  }
}

// Openings are pools too, over sets of even columns. Each of the last begins one search.
void Searches::launch_openings(Pass pass) {
  Level parents = empty_board_;
  for (std::size_t depth = 0; depth < even_layers_.size(); ++depth) {
    const std::size_t rows_left = even_layers_.size() - 1 - depth;
    const Store store = store_in(rows_left % 2, rows_left > 0 ? opening_rows(pass, depth + 1)
                                                              : as_rows(schedule_.first_rows));
    const Step step = {.parents = parents,
                       .layer = even_layers_[depth],
                       .parents_in_search = depth == 0 ? 0 : even_layers_[depth - 1].count,
                       .row = opening_rows(pass, depth)};
    launch_step(work_.extend, step, 1, pass, store);
    parents = store.level;
  }
}

void Searches::launch_closings(Pass pass, Word* tables) {
  const std::size_t column_sets = even_layers_.back().count;
  const Lines all = all_lines(unit_.board.size, kOdd);
  for (const Node& node : schedule_.nodes) {
    const Step step = {.parents = levels_[node.from],
                       .layer = odd_layers_[node.depth],
                       .parents_in_search = node.depth == 0 ? 1 : odd_layers_[node.depth - 1].count,
                       .row_number = static_cast<Word>(node.row_number),
                       .row = as_rows({node.row})};
    if (node.tails.empty()) {
      launch_step(work_.extend, step, column_sets, pass,
                  store_in(node.to, as_rows(node.next_rows)));
      continue;
    }
    const Close close = close_of(node, pass, tables);
    const bool by_matrix = work_.settings.closing == Closing::matrix &&
                           std::all_of(close.tails, close.tails + close.tail_count,
                                       [&](const Tail& t) { return (t.a.open & t.b.open) == all; });
    launch_step(by_matrix ? work_.finish_by_matrix : work_.finish_by_popcount, step, column_sets,
                pass, close);
  }
}

Close Searches::close_of(const Node& node, Pass pass, Word* tables) const {
  // Black opens in the even rows, and white in the odd ones.
  const auto cells = static_cast<Word>(unit_.odd_columns.size());
  const Word odd_stride = even_layers_.back().count * cells;
  const Word even_stride = static_cast<Word>(unit_.odd_rows.size()) * odd_stride;
  const Word opening_stride = is_white_ ? odd_stride : even_stride;
  const Word closing_stride = is_white_ ? even_stride : odd_stride;
  // In each round, a state adds to a cell once for each way to pick the tail's columns among its.
  const auto ways = static_cast<Word>(closing_rows() * (closing_rows() - 1));
  Close close = {.tables = tables + pass.first * opening_stride,
                 .cell_of = cell_of_,
                 .opening_stride = opening_stride,
                 .cells = cells,
                 .columns = static_cast<Word>(line_count(unit_.board.size, kOdd)),
                 .most_in_pool = work_.settings.most_in_word / ways / load_.rounds};
  for (const std::size_t set : node.tails) {
    const HalfRow& a = closings_[set][node.depth + 1];
    const HalfRow& b = closings_[set][node.depth + 2];
    close.tails[close.tail_count++] = {as_row(a), as_row(b), ~(1U << std::abs(a.rising - b.rising)),
                                       static_cast<Word>(set) * closing_stride};
  }
  return close;
}

Rows Searches::opening_rows(Pass pass, std::size_t depth) const {
  Rows rows = {.count = 1, .stride = 1};
  for (std::size_t i = 0; i < pass.count; ++i) {
    rows.rows[i] = as_row(openings_[pass.first + i][depth]);
    rows.rows[i].open &= columns_in_round(pass.round, load_.rounds, depth, even_layers_.size());
  }
  return rows;
}

Row Searches::as_row(const HalfRow& row) const {
  return {row.open, static_cast<Word>(row.rising),
          static_cast<Word>(row.falling - unit_.board.size)};
}

Rows Searches::as_rows(const RowSet& rows) const {
  Rows result = {};
  for (const HalfRow& row : rows) result.rows[result.count++] = as_row(row);
  return result;
}

Store Searches::store_in(std::size_t arena, const Rows& next) {
  Word* const cursors = std::exchange(next_cursors_, next_cursors_ + kCursorWords);
  return {levels_[arena], cursors, cursor_room_, if_full(), next};
}

template <typename Argument>
void Searches::launch_step(CUfunction kernel, Step step, std::size_t column_sets, Pass pass,
                           const Argument& argument) {
  // A warp makes several pools, to spread the cost of starting it, if blocks enough remain.
  constexpr std::size_t kEnoughBlocks = 2048;
  constexpr std::size_t kMostForWarp = 4;
  const std::size_t pools = step.layer.count * column_sets * pass.count;
  const auto for_warp = std::clamp<std::size_t>(pools / kEnoughBlocks / kWarps, 1, kMostForWarp);
  step.span = static_cast<Word>(for_warp) * kWarps;
  step.status = work_.stream.status();
  const Stream::Grid grid = {(step.layer.count + step.span - 1) / step.span, column_sets,
                             pass.count};
  work_.stream.launch(kernel, grid, step, argument);
}

}  // namespace nqueens::kernel::cuda
