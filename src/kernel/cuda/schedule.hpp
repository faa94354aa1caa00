// The order in which one colour's closings are filled. Sets of rows that begin alike share their
// pools, so the steps form a tree. Here are three sets, which share their first two rows:
//
//   openings -- row 11 -- row 13 -+- row  9 -+- tail 5, 19
//                                 |          `- tail 5, 3
//                                 `- row 15 --- tail 5, 19
//
// The tree is walked depth first. A step's pools need an arena until its last child has read them.
#pragma once

#include <cstddef>
#include <vector>

#include "kernel/quarter.hpp"

namespace nqueens::kernel::cuda {

// A set of rows, in the order in which they are filled.
using RowSet = std::vector<HalfRow>;

// A tail, and the row that `finish` adds before it.
inline constexpr std::size_t kFewestClosingRows = 3;

struct Node {
  HalfRow row;
  std::size_t depth = 0;
  std::size_t row_number = 0;  // Among the next rows of its parent.
  // Arenas. The openings are in 0.
  std::size_t from = 0;
  std::size_t to = 0;
  // A node has one or the other. A tail is known by the number of its set.
  RowSet next_rows = {};
  std::vector<std::size_t> tails = {};
};

struct Schedule {
  explicit Schedule(const std::vector<RowSet>& closings);

  RowSet first_rows;
  std::vector<Node> nodes;
  std::size_t arenas = 2;  // The openings take turns in two.
};

}  // namespace nqueens::kernel::cuda
