#pragma once

#include <vector>

#include <nqueens/board.hpp>

#include "parallel/stop_check.hpp"
#include "solve/layout.hpp"

namespace nqueens::solving {

// The rows and columns of a puzzle that have few open squares, and a layout that requires them.
struct TightLines {
  std::vector<int> rows;
  std::vector<int> columns;
  Layout layout;
};

// Those with at most `most` open squares, which is all of them if no more rows are to be filled.
// Squares are numbered in reading order. The given queens must not clash. Throws Stopped.
TightLines tight_lines_of(const Puzzle& puzzle, int most, const parallel::StopCheck& stop);

}  // namespace nqueens::solving
