// Each engine on its own, against the naive oracle.
#include <gtest/gtest.h>

#include <algorithm>

#include <nqueens/check.hpp>

#include "kernel/batch_search.hpp"
#include "kernel/completions.hpp"
#include "oracle.hpp"
#include "random_puzzle.hpp"
#include "solve/backtracker.hpp"
#include "solve/construction.hpp"
#include "solve/lp_bound.hpp"
#include "solve/matching.hpp"
#include "solve/min_conflicts.hpp"
#include "solve/portfolio.hpp"
#include "solve/swap_search.hpp"

namespace nqueens::solving {
namespace {

using kernel::PackedSolution;
using Boards = std::vector<std::vector<int>>;

std::vector<int> board_of(const Puzzle& puzzle, const std::vector<Square>& added = {}) {
  std::vector<int> board(puzzle.size);
  for (const Square queen : puzzle.queens) board[queen.row] = queen.column;
  for (const Square queen : added) board[queen.row] = queen.column;
  return board;
}

bool solves(const std::vector<int>& board, const Puzzle& puzzle) {
  return find_faults(Solution(board), puzzle).empty();
}

template <typename Test>
void for_random_puzzles(Test test) {
  int solvable = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = random_puzzle(seed);
    const Boards solutions = all_solutions(puzzle);
    solvable += solutions.empty() ? 0 : 1;
    if (const auto residual = residual_of(puzzle)) test(puzzle, *residual, solutions);
  }
  EXPECT_GT(solvable, 60);
  EXPECT_LT(solvable, 240);
}

// Splits at every chance, so that a branch lost or repeated would show.
Boards by_splitting(const Puzzle& puzzle, const Layout& layout) {
  Boards found;
  std::vector<Backtracker> searches = {Backtracker(layout, 1)};
  while (!searches.empty()) {
    const Backtracker::Result result = searches.back().advance(1, {});
    if (result == Backtracker::Result::solved) {
      found.push_back(board_of(puzzle, searches.back().queens()));
    }
    if (result == Backtracker::Result::exhausted) {
      searches.pop_back();
    } else if (searches.back().spare_squares() > 0) {
      searches.push_back(searches.back().split());
    }
  }
  std::ranges::sort(found);
  return found;
}

TEST(BatchSearch, ListsWhatTheOracleListsInItsOrder) {
  for_random_puzzles([](const Puzzle& puzzle, const Residual& residual, const Boards& solutions) {
    Boards found;
    const auto keep = [&](std::span<const PackedSolution> batch) {
      for (const PackedSolution packed : batch) {
        kernel::fill_in(residual, packed, found.emplace_back(board_of(puzzle)));
      }
    };
    kernel::search_in_batches(residual, keep, {});
    EXPECT_EQ(found, solutions);
  });
}

TEST(Backtracker, FindsEverySolutionOnceHoweverItIsSplit) {
  for_random_puzzles([](const Puzzle& puzzle, const Residual& residual, const Boards& solutions) {
    EXPECT_EQ(by_splitting(puzzle, Layout(residual)), solutions);
  });
}

TEST(Completions, AgreeWithTheBacktrackerPastTheBatchSearchsRows) {
  std::size_t total = 0;
  for (int size = kernel::kMaxBatchRows - 1; size <= 24; ++size) {
    Random random(size);
    const Puzzle puzzle = sparse_puzzle(size, 7, random);
    const Residual residual = *residual_of(puzzle);
    const std::size_t solutions = by_splitting(puzzle, Layout(residual)).size();
    EXPECT_EQ(to_string(kernel::count_completions(residual, {})), std::to_string(solutions))
        << size;
    total += solutions;
  }
  EXPECT_GT(total, 10U);
}

TEST(Refutations, NeverRefuteWhatHasASolution) {
  int overcrowded = 0;
  int out_of_bounds = 0;
  for_random_puzzles([&](const Puzzle&, const Residual& residual, const Boards& solutions) {
    const Layout layout(residual);
    const bool crowded = find_overcrowding(layout, {}).has_value();
    const bool bounded = LpBound(layout).refute(INT64_MAX, {});
    EXPECT_TRUE(solutions.empty() || !(crowded || bounded));
    overcrowded += crowded ? 1 : 0;
    out_of_bounds += bounded && !crowded ? 1 : 0;
  });
  EXPECT_GT(overcrowded, 0);
  EXPECT_GT(out_of_bounds, 0);
}

TEST(MinConflicts, FindsASolutionWhereThereIsOne) {
  for_random_puzzles([](const Puzzle& puzzle, const Residual& residual, const Boards& solutions) {
    if (solutions.empty()) return;
    const Layout layout(residual);
    MinConflicts search(layout, 1);
    ASSERT_TRUE(search.advance(10'000'000, {}));
    EXPECT_TRUE(solves(board_of(puzzle, search.queens()), puzzle));
  });
}

TEST(SwapSearch, HasConflictsExactlyWhenItsBoardIsWrong) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Puzzle puzzle = sparse_puzzle(12, 10, random);
    puzzle.queens = {{3, 5}, {7, 2}};
    if (find_contradiction(puzzle)) continue;
    const Attempt attempt = fill_by_swaps(12, puzzle.queens, puzzle.blocked, random, {});
    EXPECT_EQ(attempt.conflicts.empty(), solves(attempt.columns, puzzle)) << seed;
  }
}

TEST(Construction, SolvesEverySizeFromFour) {
  for (int size = 4; size <= 600; ++size) {
    EXPECT_TRUE(find_faults(Solution(size, constructed_column), Puzzle{size}).empty()) << size;
  }
  // Constant evaluation refuses an overflow.
  static_assert(constructed_column(kMaxSize - 2, kMaxSize / 2 - 2) == kMaxSize / 2 - 4);
}

TEST(Portfolio, GivesTheSameQueensOnAnyNumberOfThreads) {
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    const Puzzle puzzle = sparse_puzzle(42, 7, random);
    const Layout layout(*residual_of(puzzle));
    const auto alone = run_portfolio(layout, {seed, 1}, {});
    EXPECT_EQ(run_portfolio(layout, {seed, 5}, {}), alone);
    const auto unsplit = Backtracker(layout, 0).advance(UINT64_MAX, {});
    ASSERT_EQ(alone.has_value(), unsplit == Backtracker::Result::solved);
    if (!alone) continue;
    EXPECT_TRUE(solves(board_of(puzzle, *alone), puzzle));
    ++solved;
  }
  EXPECT_GT(solved, 0);
  EXPECT_LT(solved, 6);
}

}  // namespace
}  // namespace nqueens::solving
