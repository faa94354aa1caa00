#pragma once

#include "draw/picture.hpp"
#include "draw/scene.hpp"

namespace nqueens::draw {

// Past this size, a board is drawn as a density plot.
inline constexpr int kMaxSquaresSize = 100;

// Where a board lies in a picture.
struct Plot {
  Point corner;
  double side = 0;
  int size = 0;  // Of the board.

  [[nodiscard]] double square_side() const { return side / size; }
  [[nodiscard]] Point corner_of(Square square) const {
    return corner + Point{1.0 * square.column, 1.0 * square.row} * square_side();
  }
  [[nodiscard]] Point centre_of(Square square) const {
    return corner_of(square) + Point{0.5, 0.5} * square_side();
  }
};

void draw_squares(Picture& picture, const Scene& scene, const Plot& plot);

void draw_clashes(Picture& picture, std::span<const Clash> clashes, const Plot& plot, double pen);

}  // namespace nqueens::draw
