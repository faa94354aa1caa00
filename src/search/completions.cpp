#include "search/completions.hpp"

#include "search/backtracker.hpp"
#include "search/endgame.hpp"

namespace nqueens::search {

Count count_completions(const Residual& residual, const std::stop_token& stop) {
  Count count = 0;
  if (residual.rows.size() <= kMaxEndgameRows) {
    list_endings(residual, [&](std::span<const Ending> batch) { count += batch.size(); }, stop);
    return count;
  }
  const Layout layout(residual);
  Backtracker search(layout, 0);
  while (search.advance(UINT64_MAX, stop) == Backtracker::Result::solved) ++count;
  return count;
}

}  // namespace nqueens::search
