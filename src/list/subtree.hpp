#pragma once

#include <cstdint>
#include <vector>

#include <nqueens/board.hpp>

#include "board/residual.hpp"

namespace nqueens::listing {

// Solutions that are neighbours in lexicographic order: those with these queens in the first
// open rows. Its children are the open squares of the next row, from the left.
struct Subtree {
  Residual rest;
  std::vector<Square> prefix = {};

  [[nodiscard]] int rows_left() const { return static_cast<int>(rest.rows.size()); }

  // These need a row left.
  [[nodiscard]] int child_count() const;
  [[nodiscard]] Subtree first_child() const;
  // Returns the children that went, as bits for `rest.columns`.
  std::uint64_t drop_children(int count);
};

}  // namespace nqueens::listing
