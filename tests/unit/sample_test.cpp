#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include <nqueens/error.hpp>
#include <nqueens/sample.hpp>

#include "kernel/registry.hpp"
#include "oracle.hpp"
#include "random_puzzle.hpp"
#include "sample/population.hpp"
#include "sample/unrank.hpp"

namespace nqueens {
namespace {

using Frequencies = std::map<std::vector<int>, int>;

// Not a statistical test: it takes every rank with every image, as a perfect generator would.
void expect_exactly_uniform(const Puzzle& puzzle) {
  const Control control;
  sampling::Population population(puzzle, control);
  std::vector<Count> ranks(static_cast<std::size_t>(population.ranks()));
  for (std::size_t rank = 0; rank < ranks.size(); ++rank) ranks[rank] = rank;
  const int images = puzzle.is_empty() ? sampling::kImages : 1;
  Frequencies found;
  std::vector<int> image(puzzle.size);
  const auto tally = [&](Columns board) {
    for (int number = 0; number < images; ++number) {
      sampling::take_image(board, number, image);
      ++found[image];
    }
    return true;
  };
  if (!ranks.empty()) population.visit_boards(ranks, tally);
  Frequencies expected;
  for (const auto& solution : all_solutions(puzzle)) expected[solution] = plan::kTwelfths * images;
  EXPECT_EQ(found, expected) << "N = " << puzzle.size;
}

std::vector<std::vector<int>> sampled(const Puzzle& puzzle, int boards, std::uint64_t seed,
                                      int threads = 1) {
  std::vector<std::vector<int>> all;
  const auto keep = [&](Columns board) {
    all.emplace_back(board.begin(), board.end());
    return true;
  };
  sample(puzzle, boards, keep, {seed, {threads}});
  return all;
}

// Pearson's statistic, in standard deviations from its mean.
double misfit(const Puzzle& puzzle, std::size_t solutions, int draws_of_each) {
  Frequencies found;
  for (const auto& board : sampled(puzzle, static_cast<int>(solutions) * draws_of_each, 7, 2)) {
    ++found[board];
  }
  EXPECT_EQ(found.size(), solutions);
  double statistic = 0;
  for (const auto& [board, times] : found) {
    statistic += std::pow(times - draws_of_each, 2) / draws_of_each;
  }
  const auto freedom = static_cast<double>(solutions - 1);
  return std::abs(statistic - freedom) / std::sqrt(2 * freedom);
}

// The first rows of a solution of size 40, which is too wide for the colour split.
Puzzle wide_puzzle(int given) {
  Puzzle puzzle = {40};
  for (int row = 0; row < given; ++row) {
    puzzle.queens.push_back({row, row < 20 ? 2 * row + 1 : 2 * (row - 20)});
  }
  return puzzle;
}

// These have symmetric solutions, and every kind of tie between keys.
TEST(Sample, IsExactlyUniformOnOddAndEvenBoards) {
  for (int size = 0; size <= 9; ++size) expect_exactly_uniform({size});
}

TEST(Sample, IsExactlyUniformOnPuzzles) {
  for (int seed = 0; seed < 60; ++seed) expect_exactly_uniform(random_puzzle(seed));
}

TEST(Sample, FitsTheUniformDistribution) {
  EXPECT_LT(misfit({8}, 92, 100), 4);
  EXPECT_LT(misfit({9}, 352, 30), 4);
  EXPECT_LT(misfit({12, {{0, 0}}}, 500, 20), 4);
}

// One draw at a time halves the residual, where many at once would list it.
TEST(Sample, RanksAResidualInOrder) {
  const Puzzle puzzle = {9, {}, {{0, 4}, {3, 3}}};
  const auto solutions = all_solutions(puzzle);
  const auto counter = kernel::find_kernel("").make_counter();
  for (std::size_t place = 0; place < solutions.size(); place += 7) {
    const sampling::Draw draw = {place * plan::kTwelfths + place % plan::kTwelfths};
    std::vector<int> board(puzzle.size);
    const auto keep = [&](std::size_t, std::span<const Square> queens) {
      for (const auto [row, column] : queens) board[row] = column;
    };
    sampling::unrank(*residual_of(puzzle), {0, solutions.size() * plan::kTwelfths, {&draw, 1}},
                     *counter, keep, {});
    EXPECT_EQ(board, solutions[place]);
  }
}

TEST(Sample, RefusesATallyThatIsWrong) {
  const auto counter = kernel::find_kernel("").make_counter();
  const plan::Unit unit = plan::choose({8})->unit(0);
  const sampling::Draw draw;
  EXPECT_THROW(sampling::unrank(unit, {0, 5, {&draw, 1}}, *counter, [](auto, auto) {}, {}),
               SystemError);
}

TEST(Sample, EveryKernelGivesTheSameSubtotals) {
  const auto plan = plan::choose({11});
  for (std::uint64_t number = 0; number < plan->units(); number += 5) {
    const auto unit = std::get<plan::ColourUnit>(plan->unit(number));
    const auto fast = kernel::find_kernel("").make_counter()->count_parts(unit, {});
    const auto plain = kernel::find_kernel("bitmask").make_counter()->count_parts(unit, {});
    EXPECT_TRUE(std::ranges::equal(fast.twelfths(), plain.twelfths())) << number;
  }
}

TEST(Sample, DependsOnlyOnTheSeed) {
  for (const Puzzle& puzzle : {Puzzle{14}, wide_puzzle(20)}) {
    const auto boards = sampled(puzzle, 50, 1);
    ASSERT_EQ(boards.size(), 50U);
    EXPECT_EQ(sampled(puzzle, 50, 1, 3), boards);
    EXPECT_EQ(sampled(puzzle, 5, 1), std::vector(boards.begin(), boards.begin() + 5));
    EXPECT_NE(sampled(puzzle, 50, 2), boards);
  }
}

TEST(Sample, EndsWhenTheVisitorHasHadEnough) {
  int left = 3;
  EXPECT_EQ(sample({8}, 100, [&](Columns) { return --left > 0; }), 3U);
}

}  // namespace
}  // namespace nqueens
