#include "plan/plan.hpp"

#include <gtest/gtest.h>
#include <zlib.h>

#include <map>
#include <string>

#include "random_puzzle.hpp"
#include "unit_pieces.hpp"

namespace nqueens::plan {
namespace {

// The number of units, and a checksum of the line sets and weights of fifty of them.
std::string fingerprint(const Plan& plan) {
  uLong checksum = 0;
  for (std::uint64_t i = 0; i < 50; ++i) {
    const ColourUnit unit = colour_unit(plan, plan.units() * i / 50);
    for (const auto* sets :
         {&unit.even_rows, &unit.odd_rows, &unit.even_columns, &unit.odd_columns}) {
      checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(sets->data()),
                         sets->size() * sizeof(LineSet));
    }
  }
  return std::to_string(plan.units()) + " " + std::to_string(checksum);
}

// Ledgers store unit numbers. If this fails, the change belongs in a new plan.
TEST(Plans, AreThoseOfLedgerVersion1) {
  const std::map<int, std::string> expected = {
      {8, "22 1718137776"},        {15, "88 632585413"},       {20, "328 281770149"},
      {21, "1645 3594675134"},     {22, "7047 693127266"},     {27, "893251 2097065577"},
      {30, "15694578 4122451505"}, {31, "44521328 638376088"}, {32, "116105875 125955672"}};
  for (const auto& [size, text] : expected) {
    EXPECT_EQ(fingerprint(*choose({size})), text) << "N = " << size;
  }
}

TEST(Plans, AreChosenToSuitThePuzzle) {
  Random random(1);
  EXPECT_EQ(choose({18, {}, {{0, 0}}})->name(), "colour-split");
  EXPECT_EQ(choose(sparse_puzzle(28, 5, random))->name(), "prefixes");
}

TEST(Plans, AreFoundByNameIfTheyTakeThePuzzle) {
  EXPECT_EQ(named("prefixes", {8})->units(), 64U);
  EXPECT_EQ(named("colour-split", {8})->units(), 22U);
  EXPECT_EQ(named("colour-split", {0}), nullptr);
  EXPECT_EQ(named("colour-split", {33, {{0, 0}}}), nullptr);
  EXPECT_EQ(named("abacus", {8}), nullptr);
}

}  // namespace
}  // namespace nqueens::plan
