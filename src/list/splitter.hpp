#pragma once

#include <optional>
#include <vector>

#include "list/subtree.hpp"
#include "parallel/stop_check.hpp"

namespace nqueens::listing {

// Cuts subtrees into pieces small enough for the batch search, in order. It enters a larger subtree
// only when the complete search has found a solution there: going row by row, a prefix that
// leads nowhere could take years to leave.
class Splitter {
 public:
  // `threads` are for the complete search.
  Splitter(const std::vector<Subtree>& in_order, int threads);

  // Throws Stopped.
  std::optional<Subtree> next(const parallel::StopCheck& stop);

 private:
  struct Item {
    Subtree subtree;
    // A solution that shows it to be worth entering, last row first. Empty until one is known.
    std::vector<Square> witness = {};
  };

  bool find_witness(Item& item, const parallel::StopCheck& stop) const;

  std::vector<Item> stack_;
  int threads_;
  int rows_in_piece_;
};

}  // namespace nqueens::listing
