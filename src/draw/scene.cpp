#include "draw/scene.hpp"

#include <algorithm>

namespace nqueens::draw {
namespace {

void put_in_reading_order(std::vector<Square>& squares) {
  if (!std::ranges::is_sorted(squares)) std::ranges::sort(squares);
  squares.erase(std::ranges::unique(squares).begin(), squares.end());
}

}  // namespace

Puzzle in_reading_order(Puzzle puzzle) {
  put_in_reading_order(puzzle.queens);
  put_in_reading_order(puzzle.blocked);
  return puzzle;
}

Scene scene_of(const Board& board, const Puzzle& puzzle) {
  std::vector<Square> queens = board.queens;
  put_in_reading_order(queens);

  Scene scene{.size = board.size, .blocked = puzzle.blocked, .clashes = find_clashes(board)};
  for (const Square queen : queens) {
    const Role role = std::ranges::binary_search(puzzle.queens, queen) ? Role::given : Role::found;
    scene.pieces.push_back({queen, role, std::ranges::binary_search(puzzle.blocked, queen)});
  }
  for (const auto [first, second] : scene.clashes) {
    for (const Square queen : {first, second}) {
      std::ranges::lower_bound(scene.pieces, queen, {}, &Piece::square)->at_fault = true;
    }
  }

  for (const Square given : puzzle.queens) {
    if (!std::ranges::binary_search(queens, given)) {
      scene.pieces.push_back({given, Role::missing, true});
    }
  }
  if (scene.pieces.size() > queens.size()) std::ranges::sort(scene.pieces, {}, &Piece::square);
  return scene;
}

}  // namespace nqueens::draw
