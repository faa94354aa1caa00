#include "list/splitter.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "kernel/batch_search.hpp"
#include "solve/portfolio.hpp"

namespace nqueens::listing {

// Cutting off two rows makes enough pieces for the threads, and each is worth setting up.
Splitter::Splitter(const std::vector<Subtree>& in_order, int threads)
    : threads_(threads),
      rows_in_piece_(std::clamp(in_order.empty() ? 0 : in_order.back().rows_left() - 2, 9,
                                kernel::kMaxBatchRows - 1)) {
  for (const Subtree& subtree : in_order) stack_.push_back({subtree});
  std::ranges::reverse(stack_);
}

std::optional<Subtree> Splitter::next(const parallel::StopCheck& stop) {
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

bool Splitter::find_witness(Item& item, const parallel::StopCheck& stop) const {
  auto queens =
      solving::run_portfolio(solving::Layout(item.subtree.rest), {.threads = threads_}, stop);
  if (!queens) return false;
  item.witness = std::move(*queens);
  std::ranges::sort(item.witness, std::greater());
  return true;
}

}  // namespace nqueens::listing
