#include "kernel/cuda/schedule.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>

namespace nqueens::kernel::cuda {
namespace {

using Numbers = std::vector<std::size_t>;

RowSet rows_at(std::size_t depth, const std::vector<RowSet>& closings, const Numbers& sets) {
  RowSet rows;
  for (const std::size_t set : sets) {
    const HalfRow& row = closings[set][depth];
    if (std::ranges::count(rows, row) == 0) rows.push_back(row);
  }
  return rows;
}

// `needed` has a bit for each arena that a later node reads.
void add_nodes(Schedule& schedule, const std::vector<RowSet>& closings, const Numbers& sets,
               std::size_t depth, std::size_t from, unsigned needed) {
  const RowSet rows = rows_at(depth, closings, sets);
  for (std::size_t number = 0; number < rows.size(); ++number) {
    Node node = {.row = rows[number], .depth = depth, .row_number = number, .from = from};
    Numbers own;
    std::ranges::copy_if(sets, std::back_inserter(own),
                         [&](std::size_t set) { return closings[set][depth] == node.row; });
    if (depth + kFewestClosingRows == closings[0].size()) {
      node.tails = own;
      schedule.nodes.push_back(node);
      continue;
    }
    node.to = std::countr_one(needed | 1U << from);
    node.next_rows = rows_at(depth + 1, closings, own);
    schedule.arenas = std::max(schedule.arenas, node.to + 1);
    schedule.nodes.push_back(node);
    const bool is_last = number + 1 == rows.size();
    add_nodes(schedule, closings, own, depth + 1, node.to, is_last ? needed : needed | 1U << from);
  }
}

}  // namespace

Schedule::Schedule(const std::vector<RowSet>& closings) {
  Numbers all(closings.size());
  std::iota(all.begin(), all.end(), 0);
  first_rows = rows_at(0, closings, all);
  add_nodes(*this, closings, all, 0, 0, 0);
}

}  // namespace nqueens::kernel::cuda
