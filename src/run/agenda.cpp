#include "run/agenda.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "run/hunt.hpp"
#include "search/endgame.hpp"

namespace nqueens::run {

// Cutting off two rows makes enough pieces for the threads, and each is worth setting up.
Agenda::Agenda(const std::vector<search::Subtree>& in_order, int threads)
    : threads_(threads),
      rows_in_piece_(std::clamp(in_order.empty() ? 0 : in_order.back().rows_left() - 2, 9,
                                search::kMaxEndgameRows - 1)) {
  for (const search::Subtree& subtree : in_order) stack_.push_back({subtree});
  std::ranges::reverse(stack_);
}

std::optional<search::Subtree> Agenda::next(const std::stop_token& stop) {
  while (!stack_.empty()) {
    Item item = std::move(stack_.back());
    stack_.pop_back();
    if (item.subtree.rows_left() <= rows_in_piece_) return std::move(item.subtree);
    if (item.witness.empty() && !find_witness(item, stop)) continue;

    Item child = {item.subtree.first_child()};
    if (child.subtree.prefix.back() == item.witness.back()) {
      child.witness.assign(item.witness.begin(), item.witness.end() - 1);
    }
    item.subtree.drop_children(1);
    if (item.subtree.child_count() > 0) stack_.push_back(std::move(item));
    stack_.push_back(std::move(child));
  }
  return std::nullopt;
}

bool Agenda::find_witness(Item& item, const std::stop_token& stop) const {
  auto queens = hunt(search::Layout(item.subtree.rest), 0, {.threads = threads_, .stop = stop});
  if (!queens) return false;
  item.witness = std::move(*queens);
  std::ranges::sort(item.witness, std::greater());
  return true;
}

}  // namespace nqueens::run
