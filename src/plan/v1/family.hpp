#pragma once

#include <vector>

#include "plan/unit.hpp"

namespace nqueens::plan::v1 {

// The line sets of the solutions that have some number of black queens in even rows, each list
// in order of key. Sets that differ only in their outer lines have keys that lie close.
struct Family {
  std::vector<LineSet> even_rows;
  std::vector<LineSet> odd_rows;
  std::vector<LineSet> even_columns;
  std::vector<LineSet> odd_columns;
};

// Those that can hold a solution. If no square is closed, symmetry stands in for most sets.
std::vector<Family> families_of(const OpenSquares& board);

// The lines that are not in the set, with the middle one as the highest bit and the outermost as
// the lowest. Keys made of this give the even rows the most openings, which suits the kernels.
Lines pattern_of(Lines lines, int size, int parity);

}  // namespace nqueens::plan::v1
