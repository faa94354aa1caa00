#include "list/unique.hpp"

#include <array>

namespace nqueens::listing {
namespace {

bool image_is_earlier(Columns board, Columns source, bool upside_down, bool mirrored) {
  const int last = static_cast<int>(board.size()) - 1;
  for (int row = 0; row <= last; ++row) {
    const int column = source[upside_down ? last - row : row];
    const int image = mirrored ? last - column : column;
    if (image != board[row]) return image < board[row];
  }
  return false;
}

}  // namespace

bool is_least_image(Columns board) {
  std::array<int, kMaxOpenRows> transposed = {};
  for (int row = 0; row < std::ssize(board); ++row) transposed[board[row]] = row;
  for (const Columns source : {board, Columns(transposed)}) {
    for (const bool upside_down : {false, true}) {
      for (const bool mirrored : {false, true}) {
        if (image_is_earlier(board, source, upside_down, mirrored)) return false;
      }
    }
  }
  return true;
}

// Each edge of the board is the first row of two images. So in the least image, no queen on an
// edge is nearer to a corner than the first row's is.
std::vector<Subtree> least_image_candidates(const Residual& empty_board) {
  const int last = empty_board.size - 1;
  if (last < 0) return {{empty_board}};
  std::vector<Subtree> subtrees;
  Residual board = empty_board;
  for (int gap = 0; 2 * gap <= last; ++gap) {
    subtrees.push_back({board});
    subtrees.back().rest.open.front() = std::uint64_t{1} << gap;
    for (const int near_corner : {gap, last - gap}) {
      board.open[last] &= ~(std::uint64_t{1} << near_corner);
      board.open[near_corner] &= ~(std::uint64_t{1} << last | 1);
    }
  }
  return subtrees;
}

}  // namespace nqueens::listing
