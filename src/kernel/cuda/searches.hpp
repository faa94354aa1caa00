#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kernel/cuda/lists.hpp"
#include "kernel/cuda/schedule.hpp"
#include "kernel/cuda/stream.hpp"
#include "kernel/cuda/workspace.hpp"

namespace nqueens::kernel::cuda {

// How much of a colour's work shares the arenas.
struct Load {
  std::size_t opening_sets = 1;  // At once.
  // A search that fits no arena is made in several rounds, each on some of its openings. It is a
  // power of two.
  Word rounds = 1;
};

// Launches the kernels that fill one colour's tables, for a unit with few sets of rows.
class Searches {
 public:
  // Adds lists that serve all its batches.
  Searches(const ColourUnit& unit, bool is_white, Workspace& work);

  [[nodiscard]] std::size_t opening_sets() const { return openings_.size(); }
  [[nodiscard]] std::size_t closing_rows() const { return closings_[0].size(); }
  [[nodiscard]] Status if_full() const {
    return is_white_ ? Status::white_out_of_room : Status::black_out_of_room;
  }

  // Takes some of the unit's sets of even columns for the next batch, and adds their lists. Returns
  // false if the arenas cannot even list so many pools.
  bool prepare(std::span<const LineSet> even_columns, Load load);

  // Adds to tables that are laid out as Join has them.
  void launch(Word* tables);

 private:
  // The sets of opening rows that go through the arenas together, in one round.
  struct Pass {
    std::size_t first;
    std::size_t count;
    Word round;
  };

  void launch_openings(Pass pass);
  void launch_closings(Pass pass, Word* tables);
  [[nodiscard]] Close close_of(const Node& node, Pass pass, Word* tables) const;
  [[nodiscard]] Rows opening_rows(Pass pass, std::size_t depth) const;
  [[nodiscard]] Row as_row(const HalfRow& row) const;
  [[nodiscard]] Rows as_rows(const RowSet& rows) const;
  Store store_in(std::size_t arena, const Rows& next);

  template <typename Argument>
  void launch_step(CUfunction kernel, Step step, std::size_t column_sets, Pass pass,
                   const Argument& argument);

  const ColourUnit& unit_;
  bool is_white_;
  Workspace& work_;
  std::vector<RowSet> openings_;
  std::vector<RowSet> closings_;
  Schedule schedule_;
  Level empty_board_ = {};
  std::vector<Layer> odd_layers_;
  const std::uint16_t* cell_of_ = nullptr;

  // Of the batch.
  std::vector<Layer> even_layers_;
  Load load_;
  std::vector<Level> levels_;
  Word cursor_room_ = 0;
  Word* next_cursors_ = nullptr;
};

}  // namespace nqueens::kernel::cuda
