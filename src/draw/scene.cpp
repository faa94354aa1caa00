#include "draw/scene.hpp"

#include <algorithm>

#include "board/order.hpp"

namespace nqueens::draw {

Scene scene_of(const Board& board, const Puzzle& puzzle) {
  const std::vector<Square> queens = in_reading_order(board.queens);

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
