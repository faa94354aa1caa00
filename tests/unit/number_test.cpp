#include <gtest/gtest.h>

#include <nqueens/error.hpp>
#include <nqueens/number.hpp>

namespace nqueens {
namespace {

TEST(Number, IsDecimal) {
  EXPECT_EQ(parse_number("010"), 10U);
  EXPECT_EQ(parse_number("1e6"), 1'000'000U);
  EXPECT_EQ(parse_number("１９"), 19U);
  EXPECT_EQ(parse_number("0e99999999999999999999"), 0U);
}

TEST(Number, RoundTripsPastSixtyFourBits) {
  for (const char* text :
       {"0", "28898919943828158328", "340282366920938463463374607431768211455"}) {
    EXPECT_EQ(to_string(parse_number(text)), text);
  }
}

TEST(Number, RefusesAllElse) {
  for (const char* text : {"", "-1", "8.5", "0x10", "1e", "e1", "8 ", "1e39", "\xEF\xBC",
                           "340282366920938463463374607431768211456"}) {
    EXPECT_THROW(parse_number(text), InputError) << text;
  }
}

}  // namespace
}  // namespace nqueens
