#include "draw/squares.hpp"

#include <algorithm>

#include "draw/figures.hpp"

namespace nqueens::draw {

void draw_squares(Picture& picture, const Scene& scene, const Plot& plot) {
  if (scene.size == 0) {
    return picture.add({Path().rectangle(plot.corner, plot.side, plot.side), kLightSquare});
  }
  const double side = plot.square_side();
  picture.stamp(chequers(scene.size), plot.corner, side);
  for (const Square square : scene.blocked) {
    const bool is_taken = std::ranges::binary_search(scene.pieces, square, {}, &Piece::square);
    picture.stamp(blocked_square(is_taken), plot.corner_of(square), side);
  }
  draw_clashes(picture, scene.clashes, plot, std::max(1.0, side / 16));
  for (const Piece& piece : scene.pieces) {
    picture.stamp(figure_of(piece), plot.corner_of(piece.square), side);
  }
}

void draw_clashes(Picture& picture, std::span<const Clash> clashes, const Plot& plot, double pen) {
  Path lines;
  for (const auto [first, second] : clashes) {
    lines.lines({plot.centre_of(first), plot.centre_of(second)});
  }
  picture.add({lines, kFault, pen});
}

}  // namespace nqueens::draw
