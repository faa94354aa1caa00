#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include <nqueens/error.hpp>
#include <nqueens/trace.hpp>

#include "board/random.hpp"
#include "oracle.hpp"

namespace nqueens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

bool go_on(const Step& /*step*/) { return true; }

std::string written(const Puzzle& puzzle, const TraceOptions& options) {
  std::string text;
  write_trace([&](std::string_view bytes) { text += bytes; }, puzzle, options);
  return text;
}

// The squares of the next row that the queens attack along lines of this slope.
std::uint32_t attacked(Columns queens, int size, int slope) {
  std::uint32_t mask = 0;
  const int depth = static_cast<int>(queens.size());
  for (int row = 0; row < depth; ++row) {
    const int column = queens[row] + slope * (depth - row);
    if (column >= 0 && column < size) mask |= 1U << (size - 1 - column);
  }
  return mask;
}

TEST(Trace, CountsThePublishedNodes) {  // OEIS A319284
  EXPECT_THAT(trace({8}, go_on), ElementsAre(1, 8, 42, 140, 344, 568, 550, 312, 92));
  EXPECT_THAT(trace({0}, go_on), ElementsAre(1));
}

TEST(Trace, FindsTheSolutionsOfAnyPuzzleInOrder) {
  Random random(6);
  for (int round = 0; round < 300; ++round) {
    Puzzle puzzle{1 + round % 7};
    const auto any = [&] { return static_cast<int>(random.below(puzzle.size)); };
    for (auto left = random.below(3); left > 0; --left) puzzle.queens.push_back({any(), any()});
    for (auto left = random.below(5); left > 0; --left) puzzle.blocked.push_back({any(), any()});
    std::vector<std::vector<int>> found;
    trace(puzzle, [&](const Step& step) {
      if (step.kind == Step::Kind::solution) {
        found.emplace_back(step.queens.begin(), step.queens.end());
      }
      return true;
    });
    ASSERT_EQ(found, all_solutions(puzzle)) << "round " << round;
  }
}

TEST(Trace, StepsReplayTheBoardAndMasksMatchIt) {
  for (const int size : {6, kMaxTraceSize}) {
    std::vector<int> queens;
    int steps = 0;
    trace({size}, [&](const Step& step) {
      if (step.kind == Step::Kind::place) queens.push_back(step.square.column);
      if (step.kind == Step::Kind::backtrack) {
        EXPECT_EQ(step.square, (Square{static_cast<int>(queens.size()) - 1, queens.back()}));
        queens.pop_back();
      }
      EXPECT_THAT(queens, testing::ElementsAreArray(step.queens));
      EXPECT_EQ(step.masks.columns, attacked(queens, size, 0));
      EXPECT_EQ(step.masks.left, attacked(queens, size, -1));
      EXPECT_EQ(step.masks.right, attacked(queens, size, 1));
      return ++steps < 1000;
    });
    EXPECT_GT(steps, 300);
  }
}

TEST(Trace, EndsAtWhicheverStepTheVisitorSays) {
  for (int last = 1; last <= 39; ++last) {
    int steps = 0;
    trace({4}, [&](const Step&) { return ++steps != last; });
    EXPECT_EQ(steps, last);
  }
}

TEST(Trace, RefusesBadInput) {
  EXPECT_THROW(trace({kMaxTraceSize + 1}, go_on), InputError);
  EXPECT_THROW(trace({-1}, go_on), InputError);
  EXPECT_THROW(trace({4, {{4, 0}}}, go_on), InputError);
  EXPECT_THROW(written({4}, {.base = 2}), InputError);
}

TEST(Trace, StopsWriting) {
  std::stop_source stop;
  EXPECT_THROW(write_trace([&](std::string_view) { stop.request_stop(); }, {kMaxTraceSize},
                           {.control = {.stop = stop.get_token()}}),
               Stopped);
}

TEST(Trace, KeepsATitleOutOfTheMarkup) {
  const std::string page =
      written({1}, {.format = TraceFormat::html, .title = "</script><b>\"\\\n"});
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  EXPECT_THAT(page, HasSubstr(R"("\u003c/script>\u003cb>\"\\\n")"));
}

}  // namespace
}  // namespace nqueens
