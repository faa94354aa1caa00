#include "count/kernel.hpp"

#include <gtest/gtest.h>
#include <zlib.h>

#include <map>
#include <string>

#include <nqueens/error.hpp>

#include "count/sliced/counter.hpp"
#include "run/recount.hpp"
#include "unit_pieces.hpp"

namespace nqueens::counting {
namespace {

bool is_sliced(const Kernel& kernel) { return kernel.name != "rows" && kernel.name != "bitmask"; }

std::string twelfths(Counter& counter, const Unit& unit) {
  return to_string(counter.count(unit, {}).twelfths);
}

TEST(Kernels, GiveEveryUnitTheTallyOfAPlainCount) {
  for (int size = 1; size <= 10; ++size) {
    const ColourPlan plan(empty_board(size));
    for (const Kernel& kernel : kernels()) {
      const auto counter = kernel.make_counter();
      for (std::uint64_t number = 0; number < plan.size(); ++number) {
        const Unit unit = plan.unit(number);
        ASSERT_EQ(twelfths(*counter, unit), to_string(run::recount(unit, {})))
            << kernel.name << ", N = " << size << ", unit " << number;
      }
    }
  }
}

TEST(Kernels, AgreeOnUnitsLongEnoughToSieve) {
  Random random(1);
  for (int size = 17; size <= 21; ++size) {
    const Unit unit = random_piece(ColourPlan(empty_board(size)), 6, random);
    const std::string expected = to_string(run::recount(unit, {}));
    for (const Kernel& kernel : kernels()) {
      if (!is_sliced(kernel)) continue;
      EXPECT_EQ(twelfths(*kernel.make_counter(), unit), expected)
          << kernel.name << ", N = " << size;
    }
  }
}

class LargeBoard : public testing::TestWithParam<int> {};

TEST_P(LargeBoard, HasTheTallyOfAPlainCount) {
  Random random(GetParam());
  const Unit unit = thinned_piece(ColourPlan(empty_board(GetParam())), random);
  const std::string expected = to_string(run::recount(unit, {}));
  ASSERT_NE(expected, "0");
  for (const Kernel& kernel : kernels()) {
    if (!is_sliced(kernel)) continue;
    EXPECT_EQ(twelfths(*kernel.make_counter(), unit), expected) << kernel.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Kernels, LargeBoard, testing::Values(24, 27, 28, 29, 30, 31, 32),
                         testing::PrintToStringParamName());

TEST(Kernels, CarryTalliesPastOneByte) {
  const OpenSquares board = empty_board(28);
  const Family family = families_of(board)[0];
  const auto middle = [](const std::vector<LineSet>& sets) { return sets[sets.size() / 2]; };
  const Unit unit{board,
                  {family.even_rows.back()},
                  {middle(family.odd_rows)},
                  {middle(family.even_columns)},
                  family.odd_columns};
  const std::string expected = to_string(run::recount(unit, {}));
  for (const Kernel& kernel : kernels()) {
    if (!is_sliced(kernel)) continue;
    const Tally tally = kernel.make_counter()->count(unit, {});
    EXPECT_EQ(to_string(tally.twelfths), expected) << kernel.name;
    // So many, in two colours, cannot fit in the cells without a carry.
    EXPECT_GT(static_cast<std::size_t>(tally.placements),
              2 * unit.odd_columns.size() * Cells::kCarry);
  }
}

TEST(Kernels, ReportATallyPastTheirWidestCounter) {
  Cells cells;
  cells.clear(2, 16);
  const auto carry_once = [&] {
    cells.bytes()[16 + 3] = Cells::kCarry;
    cells.carry(1);
  };
  for (std::uint32_t i = 1; i < Cells::kMostCarried / Cells::kCarry; ++i) carry_once();
  EXPECT_EQ(cells.carries(1)[3], Cells::kMostCarried - Cells::kCarry);
  EXPECT_EQ(cells.bytes()[16 + 3], 0);
  EXPECT_THROW(carry_once(), SystemError);
}

TEST(Kernels, CountInPiecesWhenListsOutgrowTheirMemory) {
  const ColourPlan plan(empty_board(13));
  const auto roomy = make_sliced_counter(make_portable_engine());
  for (const ListLimits limits :
       {ListLimits{.opening_bytes = 600}, ListLimits{.closing_bytes = 300}}) {
    const auto cramped = make_sliced_counter(make_portable_engine(), limits);
    for (std::uint64_t number = 0; number < plan.size(); ++number) {
      ASSERT_EQ(twelfths(*cramped, plan.unit(number)), twelfths(*roomy, plan.unit(number)));
    }
  }
}

TEST(Kernels, StopWhenAsked) {
  std::stop_source stop;
  stop.request_stop();
  const ColourPlan plan(empty_board(16));
  for (const Kernel& kernel : kernels()) {
    EXPECT_THROW(kernel.make_counter()->count(plan.unit(0), stop.get_token()), Stopped)
        << kernel.name;
  }
}

// The number of units, and a checksum of the line sets and weights of fifty of them.
std::string fingerprint(const ColourPlan& plan) {
  uLong checksum = 0;
  for (std::uint64_t i = 0; i < 50; ++i) {
    const Unit unit = plan.unit(plan.size() * i / 50);
    for (const auto* sets :
         {&unit.even_rows, &unit.odd_rows, &unit.even_columns, &unit.odd_columns}) {
      checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(sets->data()),
                         sets->size() * sizeof(LineSet));
    }
  }
  return std::to_string(plan.size()) + " " + std::to_string(checksum);
}

// Ledgers store unit numbers. If this fails, the change needs a new ledger version.
TEST(ColourPlan, IsThatOfLedgerVersion1) {
  const std::map<int, std::string> expected = {
      {8, "22 1718137776"},        {15, "88 632585413"},       {20, "328 281770149"},
      {21, "1645 3594675134"},     {22, "7047 693127266"},     {27, "893251 2097065577"},
      {30, "15694578 4122451505"}, {31, "44521328 638376088"}, {32, "116105875 125955672"}};
  for (const auto& [size, text] : expected) {
    EXPECT_EQ(fingerprint(ColourPlan(empty_board(size))), text) << "N = " << size;
  }
}

}  // namespace
}  // namespace nqueens::counting
