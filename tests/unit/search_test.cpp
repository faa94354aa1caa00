// Each engine on its own, against the naive oracle.
#include <gtest/gtest.h>

#include <algorithm>

#include <nqueens/check.hpp>

#include "random_puzzle.hpp"
#include "run/hunt.hpp"
#include "search/backtracker.hpp"
#include "search/completions.hpp"
#include "search/construction.hpp"
#include "search/endgame.hpp"
#include "search/evictor.hpp"
#include "search/matching.hpp"
#include "search/prices.hpp"
#include "search/swapper.hpp"
#include "verify/naive.hpp"

namespace nqueens::search {
namespace {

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
    const Boards solutions = verify::all_solutions(puzzle);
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

TEST(Endgame, ListsWhatTheOracleListsInItsOrder) {
  for_random_puzzles([](const Puzzle& puzzle, const Residual& residual, const Boards& solutions) {
    Boards found;
    const auto keep = [&](std::span<const Ending> endings) {
      for (const Ending ending : endings) {
        fill_in(residual, ending, found.emplace_back(board_of(puzzle)));
      }
    };
    list_endings(residual, keep, {});
    EXPECT_EQ(found, solutions);
  });
}

TEST(Backtracker, FindsEverySolutionOnceHoweverItIsSplit) {
  for_random_puzzles([](const Puzzle& puzzle, const Residual& residual, const Boards& solutions) {
    EXPECT_EQ(by_splitting(puzzle, Layout(residual)), solutions);
  });
}

TEST(Completions, AgreeWithTheBacktrackerPastTheEndgamesRows) {
  std::size_t total = 0;
  for (int size = kMaxEndgameRows - 1; size <= 24; ++size) {
    Random random(size);
    const Puzzle puzzle = sparse_puzzle(size, 7, random);
    const Residual residual = *residual_of(puzzle);
    const std::size_t solutions = by_splitting(puzzle, Layout(residual)).size();
    EXPECT_EQ(to_string(count_completions(residual, {})), std::to_string(solutions)) << size;
    total += solutions;
  }
  EXPECT_GT(total, 10U);
}

TEST(Refutations, NeverRefuteWhatHasASolution) {
  int overcrowded = 0;
  int overpriced = 0;
  for_random_puzzles([&](const Puzzle&, const Residual& residual, const Boards& solutions) {
    const Layout layout(residual);
    const bool crowded = is_overcrowded(layout, {});
    const bool priced = Prices(layout).refute(INT64_MAX, {});
    EXPECT_TRUE(solutions.empty() || !(crowded || priced));
    overcrowded += crowded ? 1 : 0;
    overpriced += priced && !crowded ? 1 : 0;
  });
  EXPECT_GT(overcrowded, 0);
  EXPECT_GT(overpriced, 0);
}

TEST(Evictor, FindsASolutionWhereThereIsOne) {
  for_random_puzzles([](const Puzzle& puzzle, const Residual& residual, const Boards& solutions) {
    if (solutions.empty()) return;
    const Layout layout(residual);
    Evictor evictor(layout, 1);
    ASSERT_TRUE(evictor.advance(10'000'000, {}));
    EXPECT_TRUE(solves(board_of(puzzle, evictor.queens()), puzzle));
  });
}

TEST(Swapper, HasMisfitsExactlyWhenItsBoardIsWrong) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Puzzle puzzle = sparse_puzzle(12, 10, random);
    puzzle.queens = {{3, 5}, {7, 2}};
    if (find_contradiction(puzzle)) continue;
    const Attempt attempt = fill_by_swaps(12, puzzle.queens, puzzle.blocked, random, {});
    EXPECT_EQ(attempt.misfits.empty(), solves(attempt.columns, puzzle)) << seed;
  }
}

TEST(Construction, SolvesEverySizeFromFour) {
  for (int size = 4; size <= 600; ++size) {
    EXPECT_TRUE(find_faults(Solution(size, constructed_column), Puzzle{size}).empty()) << size;
  }
  // Constant evaluation refuses an overflow.
  static_assert(constructed_column(kMaxSize - 2, kMaxSize / 2 - 2) == kMaxSize / 2 - 4);
}

TEST(Hunt, GivesTheSameQueensOnAnyNumberOfThreads) {
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    const Puzzle puzzle = sparse_puzzle(42, 7, random);
    const Layout layout(*residual_of(puzzle));
    const auto alone = run::hunt(layout, seed, {.threads = 1});
    EXPECT_EQ(run::hunt(layout, seed, {.threads = 5}), alone);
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
}  // namespace nqueens::search
