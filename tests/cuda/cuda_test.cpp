// The CUDA back end, with its own kernels and host code, on the emulated driver.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <tuple>

#include "emulator/emulator.hpp"
#include "kernel/cuda/schedule.hpp"
#include "kernel/cuda/tuning.hpp"
#include "kernel/device/backends.hpp"
#include "kernel/device/checked.hpp"
#include "kernel/device/example.hpp"
#include "kernel/registry.hpp"
#include "random_puzzle.hpp"
#include "unit_pieces.hpp"

namespace nqueens::kernel::cuda {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::size_t kMegabyte = 1 << 20;

class Cuda : public testing::Test {
 protected:
  Cuda() {
    driver = {};
    context = std::make_shared<const Context>(*load_driver(), 0);
  }

  ~Cuda() override {
    context.reset();
    EXPECT_EQ(driver.handles, 0) << "something was not freed";
  }

  std::unique_ptr<Counter> counter() { return make_counter(context, settings); }

  // Part by part, so that errors cannot cancel. Returns the tally.
  Count expect_as_on_cpu(Counter& counter, const ColourUnit& unit) {
    const Subtotals found = counter.count_parts(unit, {});
    const Subtotals expected = cpu_->count_parts(unit, {});
    EXPECT_TRUE(std::ranges::equal(found.twelfths(), expected.twelfths()))
        << "N = " << unit.board.size << ": " << to_string(found.total().twelfths) << " against "
        << to_string(expected.total().twelfths);
    return expected.total().twelfths;
  }

  // The batches that it takes.
  std::int64_t batches_for(Counter& counter, const ColourUnit& unit) {
    const std::int64_t before = driver.joins;
    EXPECT_TRUE(expect_as_on_cpu(counter, unit) > 0);
    return driver.joins - before;
  }

  emulator::State& driver = emulator::state();
  std::shared_ptr<const Context> context;
  Settings settings = {.arena_bytes = 64 * kMegabyte, .table_bytes = 8 * kMegabyte};

 private:
  std::unique_ptr<Counter> cpu_ = kernels().front().make_counter();
};

class EitherClosing : public Cuda, public testing::WithParamInterface<Closing> {
 protected:
  EitherClosing() { settings.closing = GetParam(); }
};

INSTANTIATE_TEST_SUITE_P(Cuda, EitherClosing, testing::Values(Closing::matrix, Closing::popcount),
                         [](const auto& test) { return test.index == 0 ? "matrix" : "popcount"; });

TEST_P(EitherClosing, GivesEachUnitOfWholeBoardsTheCpusTally) {
  const auto own = counter();
  for (int size = 1; size <= 13; ++size) {
    const auto plan = choose({size});
    for (std::uint64_t unit = 0; unit < plan->units(); ++unit) {
      expect_as_on_cpu(*own, colour_unit(*plan, unit));
    }
  }
  EXPECT_GT(driver.joins, 10);
}

TEST_P(EitherClosing, CountsPiecesWithManyRowSets) {
  const auto own = counter();
  for (int size = 15; size <= 23; ++size) {
    const ColourUnit unit = example_unit(size, size == 18 ? 12 : size == 22 ? 6 : 3, 1);
    EXPECT_GT(batches_for(*own, unit), 0);
  }
}

TEST_P(EitherClosing, CountsRandomPuzzles) {
  const auto own = counter();
  int solvable = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const int size = 12 + static_cast<int>(random.below(9));
    Puzzle puzzle = sparse_puzzle(size, size - static_cast<int>(random.below(5)), random);
    if (seed % 3 == 0) puzzle.queens.push_back({static_cast<int>(random.below(size)), 3});
    const auto plan = named("colour-split", puzzle);
    if (!plan || plan->units() == 0) continue;
    solvable += expect_as_on_cpu(*own, random_piece(*plan, 3, random)) > 0 ? 1 : 0;
  }
  EXPECT_GT(solvable, 20);
  EXPECT_GT(driver.joins, 20);
}

// Only the middle rows are thinned, so the tails are open and either closing can take them.
TEST_P(EitherClosing, CountsThinnedPiecesOfTheLargestBoards) {
  const auto own = counter();
  for (int size = 28; size <= 32; ++size) {
    Random random(size);
    ColourUnit unit = random_piece(*choose({size}), 1, random);
    while (std::abs(4 * std::popcount(unit.even_rows[0].lines) - size) > 4) {
      unit = random_piece(*choose({size}), 1, random);
    }
    for (int row = size / 2 - 5; row < size / 2 + 5; ++row) {
      for (Lines& open : unit.board.open[row]) open &= static_cast<Lines>(random.next());
    }
    EXPECT_EQ(batches_for(*own, unit), 1);
  }
}

TEST_F(Cuda, CountsALargePieceWithClosedSquaresInEveryRow) {
  Random random(3);
  EXPECT_EQ(batches_for(*counter(), thinned_piece(*choose({29}), random)), 1);
}

TEST_F(Cuda, ReportsTheCpusPlacements) {
  const ColourUnit unit = example_unit(16, 10, 3);
  EXPECT_EQ(to_string(counter()->count(unit, {}).placements),
            to_string(kernels().front().make_counter()->count(unit, {}).placements));
}

TEST_F(Cuda, TakesFewerColumnsWhenTheTablesAreSmall) {
  const ColourUnit unit = example_unit(16, 2, 9);
  settings.table_bytes = 2 * 2 * 2 * unit.odd_columns.size() * sizeof(Word) * 4;
  EXPECT_EQ(batches_for(*counter(), unit), 3);
  settings.table_bytes /= 5;
  EXPECT_THROW(counter()->count(unit, {}), OutOfMemory);
}

TEST_F(Cuda, HalvesTheLoadWhenAnArenaOverflowsAndRemembersIt) {
  const ColourUnit unit = example_unit(20, 3, 4);
  settings.arena_bytes = 256 << 10;
  const auto own = counter();
  const std::int64_t first = batches_for(*own, unit);
  EXPECT_GT(first, 4);
  EXPECT_EQ(batches_for(*own, unit), 4);
}

TEST_F(Cuda, CountsInRoundsWhenOneSearchOutgrowsAnArena) {
  const ColourUnit unit = example_unit(26, 1, 1);
  settings.arena_bytes = 512 << 10;
  EXPECT_GT(batches_for(*counter(), unit), 2);
}

TEST_F(Cuda, SaysWhenNoRoundFits) {
  settings.arena_bytes = 8 << 10;
  EXPECT_THROW(counter()->count(example_unit(16, 1, 1), {}), OutOfMemory);
}

TEST_F(Cuda, RefusesASumThatCouldOverflow) {
  const ColourUnit unit = example_unit(20, 1, 1);
  for (Word Settings::* limit : {&Settings::most_in_word, &Settings::most_in_cell}) {
    Settings lowered = settings;
    lowered.*limit = 1;
    EXPECT_THAT([&] { make_counter(context, lowered)->count(unit, {}); },
                ThrowsMessage<SystemError>(HasSubstr("overflowed")));
  }
}

TEST_F(Cuda, FitsTheMemoryThatIsFree) {
  for (const std::size_t gigabytes : {1, 5, 24, 141}) {
    const std::size_t free = gigabytes << 30;
    const Settings share = memory_for_thread(free);
    EXPECT_LT(kThreadsForCard * (share.arena_bytes + share.table_bytes + 16 * kMegabyte), free);
    EXPECT_GE(share.arena_bytes, std::min(free / 8, 3 * 1024 * kMegabyte));
  }
  // Another program has taken most of it since.
  driver.bytes = 50 * kMegabyte;
  EXPECT_EQ(batches_for(*make_fitted_counter(context, settings), example_unit(14, 2, 2)), 1);
  driver.bytes = 20 * kMegabyte;
  EXPECT_THROW(make_fitted_counter(context, settings), OutOfMemory);
}

TEST_F(Cuda, AStopHaltsTheQueuedKernelsAndLeavesTheCounterSound) {
  const ColourUnit unit = example_unit(22, 4, 1);
  const auto own = counter();
  own->count(unit, {});
  const std::uint64_t whole = std::exchange(driver.work, 0);

  std::stop_source stop;
  driver.on_query = [&] { stop.request_stop(); };
  EXPECT_THROW(own->count(unit, parallel::StopCheck(stop.get_token())), Stopped);
  EXPECT_LT(driver.work, whole / 3);
  EXPECT_EQ(batches_for(*own, unit), 1);
}

TEST_F(Cuda, AnyFailedCallIsAnErrorOrDoesNoHarm) {
  const ColourUnit unit = example_unit(12, 1, 1);
  settings = {.arena_bytes = kMegabyte, .table_bytes = kMegabyte};
  const auto attempt = [&] {
    return make_counter(std::make_shared<Context>(*load_driver(), 0), settings)->count(unit, {});
  };
  driver.calls = 0;
  const Count expected = attempt().twelfths;
  const std::int64_t calls = driver.calls;
  int errors = 0;
  for (driver.failing_call = 0; driver.failing_call < calls; ++driver.failing_call) {
    driver.calls = 0;
    try {
      EXPECT_TRUE(attempt().twelfths == expected);
    } catch (const SystemError& error) {
      EXPECT_THAT(error.what(), HasSubstr("failed with CUDA_ERROR_UNKNOWN"));
      ++errors;
    }
  }
  // All but the last look at a stream that is known to be idle.
  EXPECT_EQ(errors, calls - 1);
}

TEST_F(Cuda, TheFasterClosingIsPicked) {
  EXPECT_EQ((ClosingTimes{1, 2}.faster()), Closing::matrix);
  EXPECT_EQ((ClosingTimes{2, 1}.faster()), Closing::popcount);
  driver.right_joins = 1;
  EXPECT_THAT([&] { time_closings(context, settings); },
              ThrowsMessage<SystemError>(HasSubstr("different tallies")));
}

// It skips the timing of the closings, whose length depends on the machine.
class PlainCard final : public Device {
 public:
  explicit PlainCard(std::function<std::unique_ptr<Counter>()> make)
      : Device({"cuda:0", "Emulated card"}), make_(std::move(make)) {}
  std::unique_ptr<Counter> open() override { return make_(); }

 private:
  std::function<std::unique_ptr<Counter>()> make_;
};

TEST_F(Cuda, EachFirstCheckRunsOnTheCardAndCanFail) {
  PlainCard card([&] { return counter(); });
  open_checked(card);
  ASSERT_EQ(driver.joins, 3);
  for (driver.right_joins = 0; driver.right_joins < 3; ++driver.right_joins) {
    driver.joins = 0;
    EXPECT_THAT([&] { open_checked(card); },
                ThrowsMessage<SystemError>(HasSubstr("cuda:0 (Emulated card): it counted")));
    EXPECT_EQ(driver.joins, driver.right_joins + 1);
  }
}

TEST_F(Cuda, TheFirstRealResultOfALargeBoardIsChecked) {
  PlainCard card([&] { return counter(); });
  Random random(28);
  const ColourUnit unit = thinned_piece(*choose({28}), random);
  const auto checked = open_checked(card);
  driver.right_joins = driver.joins;
  EXPECT_THAT([&] { checked->count(unit, {}); },
              ThrowsMessage<SystemError>(HasSubstr("where the CPU counts")));
}

TEST(CudaSchedule, SharesRowsAndKeepsAnArenaUntilItsLastReader) {
  const auto rows = [](std::initializer_list<int> numbers) {
    RowSet set;
    for (const int number : numbers) set.push_back({.rising = number});
    return set;
  };
  const Schedule schedule({rows({1, 2, 4, 6, 7}), rows({1, 3, 4, 6, 7}), rows({1, 2, 4, 6, 8})});
  std::vector<std::tuple<int, std::size_t, std::size_t, std::size_t>> nodes;
  nodes.reserve(schedule.nodes.size());
  for (const Node& n : schedule.nodes)
    nodes.emplace_back(n.row.rising, n.from, n.to, n.tails.size());
  EXPECT_EQ(nodes, (decltype(nodes){
                       {1, 0, 1, 0}, {2, 1, 0, 0}, {4, 0, 0, 2}, {3, 1, 0, 0}, {4, 0, 0, 1}}));
  EXPECT_EQ(Schedule({rows({1, 2, 4, 5, 6, 7}), rows({1, 3, 4, 5, 6, 7})}).arenas, 3U);
}

}  // namespace
}  // namespace nqueens::kernel::cuda
