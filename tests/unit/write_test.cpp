#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <string>

#include <nqueens/draw.hpp>
#include <nqueens/error.hpp>
#include <nqueens/write.hpp>

#include "text_source.hpp"

namespace nqueens {
namespace {

template <typename Writer = BoardWriter, typename Options = WriteOptions, typename AnyBoard>
std::string written(const std::vector<AnyBoard>& boards, const Options& options) {
  std::string text;
  const Sink sink = [&](std::string_view bytes) { text += bytes; };
  const auto write_all = [&](Writer writer) {
    for (const AnyBoard& board : boards) writer.write(board);
    writer.finish();
  };
  if constexpr (std::is_same_v<Writer, BoardWriter>) {
    write_all(Writer(sink, options));
  } else {
    write_all(Writer(sink, {}, options));
  }
  return text;
}

std::vector<Board> read_all(std::string_view text) {
  std::vector<Board> boards;
  BoardReader reader(source_of(text), "written");
  while (const auto reading = reader.next()) boards.push_back(board_of(*reading));
  return boards;
}

// With `anywhere`, a row may have any number of queens. Otherwise each row and column has one.
Board random_board(int size, bool anywhere, std::mt19937& random) {
  Board board = {size};
  std::vector<int> columns(size);
  std::iota(columns.begin(), columns.end(), 0);
  std::shuffle(columns.begin(), columns.end(), random);
  for (int row = 0; row < size; ++row) {
    board.queens.push_back({anywhere ? static_cast<int>(random() % size) : row, columns[row]});
  }
  std::ranges::sort(board.queens);
  return board;
}

TEST(Write, SpellsEachFormat) {
  const std::vector boards = {Solution(std::vector{1, 0}), Solution(std::vector{0, 0})};
  EXPECT_EQ(written(boards, {Format::grid}), ". Q\nQ .\n\nQ .\nQ .\n");
  EXPECT_EQ(written(boards, {Format::compact}), ".Q\nQ.\n\nQ.\nQ.\n");
  EXPECT_EQ(written(boards, {Format::line}), "2 1\n1 1\n");
  EXPECT_EQ(written(boards, {Format::line, 0}), "1 0\n0 0\n");
  EXPECT_EQ(written(boards, {Format::json}), "[[\".Q\",\"Q.\"],[\"Q.\",\"Q.\"]]\n");
  EXPECT_EQ(written(boards, {Format::fen}), "1Q/Q1\nQ1/Q1\n");
}

TEST(Write, SaysWhenThereIsNoBoard) {
  EXPECT_EQ(written(std::vector<Board>{}, {Format::grid}), "None\n");
  EXPECT_EQ(written(std::vector<Board>{}, {Format::json}), "[]\n");
}

TEST(Write, RefusesWhatTheFormatCannotHold) {
  EXPECT_NO_THROW(require_writable(Format::grid, kMaxGridSize));
  EXPECT_THROW(require_writable(Format::json, kMaxGridSize + 1), InputError);
  EXPECT_NO_THROW(require_writable(Format::fen, kMaxSize));
  EXPECT_THROW(written(std::vector{Board{2, {{0, 0}}}}, {Format::line}), InputError);
  EXPECT_THROW(written(std::vector{Solution({0, 2})}, {Format::grid}), InputError);
}

TEST(WriteThenRead, KeepsAnyPlacementInEveryGridAndFen) {
  std::mt19937 random(1);
  for (const int size : {1, 2, 3, 4, 5, 8, 9, 10, 11, 26, 27, 99, 100, 130, 300}) {
    const std::vector boards = {random_board(size, true, random), random_board(size, true, random)};
    for (const Format format : {Format::grid, Format::compact, Format::json, Format::fen}) {
      EXPECT_TRUE(read_all(written(boards, {format})) == boards) << size;
    }
    for (const bool unicode : {false, true}) {
      const DrawOptions options = {PictureFormat::pretty, size % 2, false, unicode};
      EXPECT_TRUE(read_all(written<PictureWriter>(boards, options)) == boards) << size;
    }
  }
}

TEST(WriteThenRead, KeepsLinesInEitherBase) {
  std::mt19937 random(2);
  for (const int size : {1, 3, 4, 8, 10, 11, 100, 1000, 100'001}) {
    const std::vector boards = {random_board(size, false, random)};
    for (const int base : {0, 1}) {
      EXPECT_TRUE(read_all(written(boards, {Format::line, base})) == boards) << size;
    }
  }
}

}  // namespace
}  // namespace nqueens
