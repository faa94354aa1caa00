#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <png.h>

#include <numbers>
#include <string>
#include <vector>

#include <nqueens/draw.hpp>

#include "draw/canvas.hpp"
#include "draw/figures.hpp"

namespace nqueens {
namespace {

using testing::HasSubstr;
using testing::Not;

template <typename AnyBoard>
std::string drawn(const AnyBoard& board, const Puzzle& puzzle = {}, DrawOptions options = {}) {
  std::string bytes;
  PictureWriter writer([&](std::string_view piece) { bytes += piece; }, puzzle, options);
  writer.write(board);
  writer.finish();
  return bytes;
}

// Right when the size is 4 more than a multiple of 6.
int staircase(int size, int row) { return row < size / 2 ? 2 * row + 1 : 2 * row - size; }

Board board_of(const Solution& solution) {
  Board board{solution.size()};
  for (int row = 0; row < board.size; ++row) board.queens.push_back({row, solution[row]});
  return board;
}

double painted_area(const draw::Path& path, double pen = 0) {
  draw::Canvas canvas(100, 100);
  canvas.fill(draw::outline_of({path, 0, pen}, {}, 1), 0xFFFFFF);
  double sum = 0;
  for (const int channel : canvas.bytes()) sum += channel;
  return sum / (3 * 255);
}

int pixels_of(const std::string& png, draw::Colour colour) {
  png_image image = {.version = PNG_IMAGE_VERSION};
  EXPECT_TRUE(png_image_begin_read_from_memory(&image, png.data(), png.size()));
  image.format = PNG_FORMAT_RGB;
  std::vector<std::uint8_t> bytes(PNG_IMAGE_SIZE(image));
  EXPECT_TRUE(png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr));
  int count = 0;
  for (const std::uint8_t* at = bytes.data(); at != bytes.data() + bytes.size(); at += 3) {
    count += static_cast<draw::Colour>(at[0] << 16 | at[1] << 8 | at[2]) == colour;
  }
  return count;
}

TEST(Canvas, PaintsTheAreaOfAShape) {
  using draw::Path;
  using std::numbers::pi;
  EXPECT_NEAR(painted_area(Path().rectangle({10.25, 20.5}, 30.5, 10)), 305, 1);
  EXPECT_NEAR(painted_area(Path().circle({50, 50}, 40)), pi * 40 * 40, 20);
  EXPECT_NEAR(painted_area(Path().lines({{20, 20}, {50, 60}}), 10), 500 + pi * 25, 4);
}

TEST(Canvas, PaintsOverlapsOnceAndLeavesOutWhatIsOffIt) {
  using draw::Path;
  EXPECT_NEAR(painted_area(Path().rectangle({0, 0}, 20, 20).rectangle({10, 10}, 20, 20)), 700, 0.1);
  EXPECT_NEAR(painted_area(Path().rectangle({-50, 90}, 500, 500)), 1000, 0.1);
}

TEST(Pretty, GivesEachKindOfSquareItsOwnText) {
  const Board board{4, {{0, 1}, {1, 3}, {2, 0}, {3, 0}}};
  const Puzzle puzzle{4, {{0, 1}, {3, 2}}, {{1, 1}}};
  EXPECT_EQ(drawn(board, puzzle, {.format = PictureFormat::pretty, .base = 0, .unicode = false}),
            "    0  1  2  3\n"
            "  +------------+\n"
            "0 | . [Q] . :::|\n"
            "1 |::: x ::: Q |\n"
            "2 |!Q!::: . :::|\n"
            "3 |!Q! . [?] . |\n"
            "  +------------+\n");
}

TEST(Png, ShowsFaultsOnlyWhereThereAreSome) {
  const DrawOptions png = {.format = PictureFormat::png};
  const std::string right = drawn(Board{2, {{0, 0}}}, {2, {{0, 0}}}, png);
  EXPECT_EQ(pixels_of(right, draw::kFault), 0);
  EXPECT_GT(pixels_of(right, draw::kGiven), 10'000);
  EXPECT_GT(pixels_of(drawn(Board{2, {{0, 0}, {1, 1}}}, {}, png), draw::kFault), 10'000);
}

TEST(Png, LeavesABoardWithNoSquaresBlank) {
  const std::string png = drawn(Board{0}, {}, {.format = PictureFormat::png});
  EXPECT_GT(pixels_of(png, draw::kLightSquare), 10 * pixels_of(png, draw::kInk));
}

TEST(Svg, ShowsACrossRoundAQueenOnABlockedSquare) {
  const Puzzle puzzle{4, {}, {{0, 1}}};
  EXPECT_THAT(drawn(Solution(4, staircase), puzzle), HasSubstr("#blocked-and-taken"));
  EXPECT_THAT(drawn(Board{4}, puzzle), Not(HasSubstr("#blocked-and-taken")));
}

TEST(Density, TakesOverPastAHundredSquares) {
  EXPECT_THAT(drawn(Board{100}), HasSubstr("#chequers-100"));
  EXPECT_THAT(drawn(Board{101}), Not(HasSubstr("#chequers")));
}

TEST(Density, IsTheSameFromARuleAndFromSquares) {
  for (const int size : {106, 202, 1000}) {
    const Solution solution(size, staircase);
    const Puzzle puzzle{size, {{0, 1}}, {{0, 0}, {size - 1, size - 1}}};
    EXPECT_EQ(drawn(solution, puzzle), drawn(board_of(solution), puzzle)) << size;
    EXPECT_THAT(drawn(solution, puzzle), Not(HasSubstr("#d1242f")));
  }
}

TEST(Density, MarksClashes) {
  EXPECT_THAT(drawn(Solution(104, staircase)), HasSubstr(R"(stroke="#d1242f")"));
}

TEST(Density, DrawsTheCornersOfTheLargestBoard) {
  const std::string svg = drawn(Board{kMaxSize, {{0, 0}, {kMaxSize - 1, kMaxSize - 1}}});
  EXPECT_THAT(svg, HasSubstr(R"(stroke="#d1242f")"));
  EXPECT_LT(svg.size(), 50'000);
}

TEST(PictureWriter, HoldsTheStatedNumberOfBoards) {
  for (const auto& [size, most] : {std::pair{16, 1000}, {17, 100}, {50, 100}, {51, 16}}) {
    PictureWriter writer([](std::string_view) {});
    for (int i = 0; i < most; ++i) writer.write(Board{size});
    EXPECT_THROW(writer.write(Board{4}), TooManyBoards) << size;
  }
}

TEST(PictureWriter, RefusesBadInput) {
  EXPECT_THROW(drawn(Board{4, {{0, 4}}}), InputError);
  EXPECT_THROW(drawn(Solution(std::vector<int>(200, 200))), InputError);
  EXPECT_THROW(drawn(Board{4}, {5, {{0, 0}}}), InputError);
  EXPECT_THROW(drawn(Board{4}, {}, {.base = 2}), InputError);
  EXPECT_THROW(drawn(Board{10'001}, {}, {.format = PictureFormat::pretty}), InputError);
}

}  // namespace
}  // namespace nqueens
