#include "kernel/completions.hpp"

#include <array>

#include "kernel/batch_search.hpp"
#include "solve/backtracker.hpp"

namespace nqueens::kernel {
namespace {

using solving::Backtracker;
using solving::Layout;
using solving::Position;

// `layout` is that of `whole`, so its required lines are `whole`'s rows and then its columns.
void find_rest(const Residual& whole, const Layout& layout, const Position& position,
               Residual& rest) {
  const int count = layout.required_rows();
  rest.rows.clear();
  rest.columns.clear();
  rest.open.clear();
  std::array<std::uint8_t, kMaxOpenRows> new_index = {};
  for (int j = 0; j < count; ++j) {
    if (position.choices(count + j) >= Position::kSettled) continue;
    new_index[j] = static_cast<std::uint8_t>(rest.columns.size());
    rest.columns.push_back(whole.columns[j]);
  }
  for (int i = 0; i < count; ++i) {
    if (position.choices(i) >= Position::kSettled) continue;
    std::uint64_t open = 0;
    for (const int square : layout.squares_on(i)) {
      const int column = new_index[layout.lines()[square].column - count];
      open |= std::uint64_t{position.is_open(square)} << column;
    }
    rest.rows.push_back(whole.rows[i]);
    rest.open.push_back(open);
  }
}

}  // namespace

// The backtracker chooses well, which matters near the root. The batch search is quick, which
// matters near the leaves.
Count count_completions(const Residual& residual, const parallel::StopCheck& stop) {
  Count count = 0;
  const SolutionSink tally = [&](std::span<const PackedSolution> batch) { count += batch.size(); };
  if (residual.rows.size() <= kMaxBatchRows) {
    search_in_batches(residual, tally, stop);
    return count;
  }
  const Layout layout(residual);
  Backtracker search(layout, 0, residual.rows.size() - (kMaxBatchRows - 1));
  Residual rest = {.size = residual.size};
  while (search.advance(UINT64_MAX, stop) == Backtracker::Result::solved) {
    find_rest(residual, layout, search.position(), rest);
    search_in_batches(rest, tally, stop);
  }
  return count;
}

}  // namespace nqueens::kernel
