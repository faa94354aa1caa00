#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "search/subtree.hpp"

namespace nqueens::run {

// Cuts subtrees into pieces small enough for the endgame, in order. It enters a larger subtree
// only when the complete search has found a solution there: going row by row, a prefix that
// leads nowhere could take years to leave.
class Agenda {
 public:
  // `threads` are for the complete search.
  Agenda(const std::vector<search::Subtree>& in_order, int threads);

  // Throws Stopped.
  std::optional<search::Subtree> next(const std::stop_token& stop);

 private:
  struct Item {
    search::Subtree subtree;
    // A solution that shows it to be worth entering, last row first. Empty until one is known.
    std::vector<Square> witness = {};
  };

  bool find_witness(Item& item, const std::stop_token& stop) const;

  std::vector<Item> stack_;
  int threads_;
  int rows_in_piece_;
};

}  // namespace nqueens::run
