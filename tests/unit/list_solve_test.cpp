#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <thread>

#include <nqueens/check.hpp>
#include <nqueens/count.hpp>
#include <nqueens/error.hpp>
#include <nqueens/list.hpp>
#include <nqueens/solve.hpp>

#include "list/in_order.hpp"
#include "oracle.hpp"
#include "random_puzzle.hpp"
#include "solve/search.hpp"

namespace nqueens {
namespace {

using Boards = std::vector<std::vector<int>>;

Boards listed(const Puzzle& puzzle, const ListOptions& options = {}, std::size_t limit = SIZE_MAX) {
  Boards boards;
  const auto keep = [&](Columns board) {
    boards.emplace_back(board.begin(), board.end());
    return boards.size() < limit;
  };
  const Count visited = list(puzzle, keep, options);
  EXPECT_TRUE(visited == boards.size());
  return boards;
}

std::vector<int> solved(const Puzzle& puzzle, const SolveOptions& options = {}) {
  const SolveResult result = solve(puzzle, options);
  EXPECT_EQ(result.outcome, Outcome::found);
  EXPECT_TRUE(find_faults(result.solution, puzzle).empty());
  std::vector<int> board(result.solution.size());
  for (int row = 0; row < result.solution.size(); ++row) board[row] = result.solution[row];
  return board;
}

// A random solution with its first few rows taken out.
Puzzle nearly_solved(int size, int open_rows) {
  const std::vector<int> board = solved({size}, {.seed = 1});
  Puzzle puzzle = {size};
  for (int row = open_rows; row < size; ++row) puzzle.queens.push_back({row, board[row]});
  return puzzle;
}

template <typename Rule>
Puzzle blocked_where(int size, Rule is_blocked) {
  Puzzle puzzle = {size};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (is_blocked(row, column)) puzzle.blocked.push_back({row, column});
    }
  }
  return puzzle;
}

Puzzle without_long_diagonals(int size, int reach) {
  return blocked_where(size, [=](int row, int column) {
    return std::abs(row - column) < reach || std::abs(row + column - size + 1) < reach;
  });
}

TEST(Puzzles, ListSolveAndCountAgreeWithTheOracle) {
  for (std::uint64_t seed = 1000; seed < 1300; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = random_puzzle(seed);
    const Boards solutions = all_solutions(puzzle);
    EXPECT_EQ(listed(puzzle, {.control = {.threads = 1 + static_cast<int>(seed % 3)}}), solutions);
    EXPECT_TRUE(count(puzzle) == solutions.size());
    if (solutions.empty()) {
      EXPECT_EQ(solve(puzzle).outcome, Outcome::impossible);
    } else {
      EXPECT_TRUE(std::ranges::binary_search(solutions, solved(puzzle, {.seed = seed})));
    }
  }
}

TEST(List, SkipLandsWhereListingWould) {
  Random random(5);
  for (const Puzzle& puzzle : {Puzzle{12}, Puzzle{14, {{6, 3}}, {{0, 5}, {1, 1}}},
                               sparse_puzzle(17, 10, random), nearly_solved(200, 19)}) {
    const Boards all = listed(puzzle);
    ASSERT_GT(all.size(), 2000U) << puzzle.size;
    ASSERT_TRUE(std::ranges::is_sorted(all));
    std::vector<std::size_t> skips = {1, all.size() / 2, all.size() - 1, all.size()};
    for (int i = 0; i < 4; ++i) skips.push_back(random.below(all.size()));
    for (const std::size_t skip : skips) {
      const auto first = all.begin() + static_cast<std::ptrdiff_t>(skip);
      const Boards expected(first, first + std::min<std::ptrdiff_t>(1500, all.end() - first));
      EXPECT_EQ(listed(puzzle, {.skip = skip}, 1500), expected) << puzzle.size << ' ' << skip;
    }
    EXPECT_TRUE(listed(puzzle, {.skip = ~Count{0}}).empty());
  }
}

TEST(List, UniqueKeepsTheLeastImageOfEachSolution) {
  for (int size = 0; size <= 10; ++size) {
    std::set<std::vector<int>> least;
    for (std::vector<int> board : listed({size})) {
      std::set<std::vector<int>> images;
      for (int turn = 0; turn < 4; ++turn) {
        const std::vector<int> before = board;
        for (int row = 0; row < size; ++row) board[before[row]] = size - 1 - row;
        images.insert({board, {board.rbegin(), board.rend()}});
      }
      least.insert(*images.begin());
    }
    EXPECT_EQ(listed({size}, {.unique = true}), Boards(least.begin(), least.end())) << size;
  }
  EXPECT_EQ(listed({8}, {.unique = true, .skip = 11}), (Boards{{2, 5, 1, 4, 7, 0, 6, 3}}));
  EXPECT_THROW(listed({8, {{0, 0}}}, {.unique = true}), InputError);
}

// The columns are too far apart to share a diagonal, so every permutation is a solution, and each
// piece has more than a worker may hold.
TEST(List, StaysInOrderWhenWorkersMustWait) {
  Residual residual = {.size = 1000};
  for (int i = 0; i < 10; ++i) {
    residual.rows.push_back(i);
    residual.columns.push_back(100 * i);
    residual.open.push_back(0x3FF);
  }
  residual.open[0] = 0b111;
  std::vector<int> expected = residual.columns;
  std::vector<int> board(10);
  int seen = 0;
  const auto follows = [&](const listing::Subtree& piece,
                           std::span<const kernel::PackedSolution> solutions) {
    board[0] = piece.prefix.at(0).column;
    return std::ranges::all_of(solutions, [&](kernel::PackedSolution solution) {
      kernel::fill_in(piece.rest, solution, board);
      ++seen;
      return board == expected && std::next_permutation(expected.begin(), expected.end());
    });
  };
  listing::list_in_order({{residual}}, 3, follows, {});
  EXPECT_EQ(seen, 3 * 362'880);
}

TEST(List, VisitsOnTheCallingThreadAndPassesOnWhatIsThrown) {
  const std::thread::id caller = std::this_thread::get_id();
  const auto fail = [&](Columns) -> bool {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    throw std::domain_error("enough");
  };
  EXPECT_THROW(list(20, fail, {.control = {.threads = 4}}), std::domain_error);
}

TEST(List, StopsWhenAsked) {
  std::stop_source source;
  const auto ask = [&](Columns) { return source.request_stop(); };
  EXPECT_THROW(list(20, ask, {.control = {.stop = source.get_token()}}), Stopped);
  EXPECT_THROW(list(20, ask, {.skip = 1'000'000'000, .control = {.stop = source.get_token()}}),
               Stopped);
}

TEST(List, KeepsNoStateBetweenCalls) {
  EXPECT_EQ(listed({8}).size(), 92U);
  EXPECT_EQ(listed({9}).size(), 352U);
  EXPECT_EQ(listed({8}).size(), 92U);
}

TEST(Solve, EverySeedGivesARightBoard) {
  std::set<std::vector<int>> boards;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) boards.insert(solved({8}, {.seed = seed}));
  EXPECT_EQ(boards.size(), 92U);
  for (int size = 0; size <= 70; ++size) {
    const Outcome expected = size == 2 || size == 3 ? Outcome::impossible : Outcome::found;
    EXPECT_EQ(solve({size}).outcome, expected) << size;
    EXPECT_EQ(solve({size}, {.seed = size}).outcome, expected) << size;
  }
}

TEST(Solve, CompletesWideBoards) {
  for (const int open_rows : {0, 1, 10, 64, 65, 300, 2900}) solved(nearly_solved(3000, open_rows));
  Random random(1);
  solved(sparse_puzzle(150, 17, random));
  solved(without_long_diagonals(60, 6));
}

TEST(Solve, FindsTheTightPartOfARoomyBoard) {
  // The first rows may use only their own corner, which is an empty board of that size.
  const auto with_corner = [](int corner) {
    return blocked_where(2000,
                         [=](int row, int column) { return row < corner && column >= corner; });
  };
  solved(with_corner(6));
  EXPECT_EQ(solve(with_corner(3)).outcome, Outcome::impossible);
}

// Backtracking alone would never finish any of these.
TEST(Solve, SeesWhenThereAreTooFewLinesToGoRound) {
  for (const Puzzle& puzzle :
       {blocked_where(60, [](int row, int column) { return row <= 30 && column < 30; }),
        blocked_where(60, [](int row, int column) { return (row + column) % 2 == 0; }),
        without_long_diagonals(60, 10)}) {
    EXPECT_EQ(solve(puzzle).outcome, Outcome::impossible);
  }
}

TEST(Solve, GivesUpWhenTheTightPartOutgrowsItsLimit) {
  const Puzzle puzzle = without_long_diagonals(60, 10);
  EXPECT_EQ(solving::search_for_solution(puzzle, 0, {}, 4096).outcome, Outcome::impossible);
  EXPECT_EQ(solving::search_for_solution(puzzle, 0, {}, 64).outcome, Outcome::gave_up);
}

TEST(Solve, GivesUpWhenStopped) {
  std::stop_source source;
  source.request_stop();
  const Control stopped = {.stop = source.get_token()};
  EXPECT_EQ(solve({1000}, {.seed = 1, .control = stopped}).outcome, Outcome::gave_up);
  EXPECT_EQ(solve({8, {{0, 0}}}, {.control = stopped}).outcome, Outcome::gave_up);
}

TEST(Puzzles, AreRefusedWhenMalformedOrPastALimit) {
  EXPECT_THROW(solve({-1}), InputError);
  EXPECT_THROW(solve({8, {{8, 0}}}), InputError);
  EXPECT_THROW(solve({1'000'001, {{0, 0}}}), InputError);
  EXPECT_THROW(solve({8}, {.control = {.threads = -1}}), InputError);
  EXPECT_THROW(listed({8, {}, {{0, -1}}}), InputError);
  EXPECT_THROW(listed({65}), InputError);
  EXPECT_THROW(listed({kMaxSize}), InputError);
}

}  // namespace
}  // namespace nqueens
