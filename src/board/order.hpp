#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <nqueens/board.hpp>

namespace nqueens {

// Row by row from the top left, each square once.
inline std::vector<Square> in_reading_order(std::vector<Square> squares) {
  if (!std::ranges::is_sorted(squares)) std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  return squares;
}

inline Puzzle in_reading_order(Puzzle puzzle) {
  return {puzzle.size, in_reading_order(std::move(puzzle.queens)),
          in_reading_order(std::move(puzzle.blocked))};
}

}  // namespace nqueens
