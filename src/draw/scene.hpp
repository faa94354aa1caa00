#pragma once

#include <span>
#include <vector>

#include <nqueens/board.hpp>
#include <nqueens/check.hpp>

namespace nqueens::draw {

enum class Role {
  found,
  given,
  missing,  // The puzzle gives a queen here, and the board has none.
};

struct Piece {
  Square square;
  Role role = Role::found;
  bool at_fault = false;  // It is missing, in a clash or on a blocked square.
};

// What a picture has to show of one board, whatever its format.
struct Scene {
  int size = 0;
  std::vector<Piece> pieces = {};        // In reading order.
  std::span<const Square> blocked = {};  // In reading order.
  std::vector<Clash> clashes = {};
};

// The puzzle must be in reading order, and must outlive the scene.
Scene scene_of(const Board& board, const Puzzle& puzzle);

inline bool is_dark(Square square, int size) {
  return (size - square.row + square.column) % 2 == 1;  // As in chess, a1 is dark.
}

}  // namespace nqueens::draw
