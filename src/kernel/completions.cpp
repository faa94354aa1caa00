#include "kernel/completions.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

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

using Clock = std::chrono::steady_clock;

// Knuth's estimate (1975): each step of a random walk stands for as many as the product of the
// choices above it.
void add_walk(const Residual& whole, const Layout& layout, Position& position, Random& random,
              const parallel::StopCheck& stop, Projection& sum) {
  double peers = 1;
  Clock::time_point last = Clock::now();
  const auto add_time = [&] {
    const Clock::time_point now = Clock::now();
    sum.seconds += peers * std::chrono::duration<double>(now - std::exchange(last, now)).count();
  };
  while (whole.rows.size() - position.queens().size() >= kMaxBatchRows) {
    int tightest = 0;
    for (int line = 1; line < layout.required(); ++line) {
      if (position.choices(line) < position.choices(tightest)) tightest = line;
    }
    peers *= position.choices(tightest);
    auto to_pass = random.below(position.choices(tightest));
    const auto is_picked = [&](int square) { return position.is_open(square) && to_pass-- == 0; };
    const bool goes_on =
        position.place(*std::ranges::find_if(layout.squares_on(tightest), is_picked));
    add_time();
    if (!goes_on) return;
  }
  Residual rest = {.size = whole.size};
  find_rest(whole, layout, position, rest);
  sum.solutions += peers * static_cast<double>(count_completions(rest, stop));
  add_time();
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

Projection project_completions(const Residual& residual, Random& random,
                               const parallel::StopCheck& stop) {
  const Layout layout(residual);
  Position position(layout);
  if (!position.start()) return {};
  const Position::Mark root = position.mark();
  Projection sum;
  int walks = 0;
  for (const auto end = Clock::now() + std::chrono::milliseconds(10);
       walks == 0 || Clock::now() < end; ++walks) {
    stop.check();
    add_walk(residual, layout, position, random, stop, sum);
    position.undo(root);
  }
  return {sum.seconds / walks, sum.solutions / walks};
}

}  // namespace nqueens::kernel
