#pragma once

#include <memory>
#include <span>
#include <vector>

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/list.hpp>

#include "count/counters.hpp"
#include "plan/plan.hpp"

namespace nqueens::sampling {

// A puzzle's solutions, ranked by the twelfths of its count. A solution has as many ranks as its
// weight: twelve for a puzzle, and on an empty board 96 between it and its images.
class Population {
 public:
  // Counts the puzzle, and throws as `count` does. `control` must outlive this.
  Population(const Puzzle& puzzle, const Control& control);

  [[nodiscard]] Count ranks() const { return ranks_; }

  // Visits the board of each rank in turn, until `visit` returns false.
  void visit_boards(std::span<const Count> ranks, const BoardVisitor& visit);

 private:
  const Control& control_;
  std::unique_ptr<plan::Plan> plan_;
  counting::Counters counters_;
  std::unique_ptr<Count[]> tallies_;  // Of each unit.
  Count ranks_ = 0;
};

// One of a board's eight images under rotation and reflection.
inline constexpr int kImages = 8;
void take_image(Columns board, int number, std::span<int> image);

}  // namespace nqueens::sampling
