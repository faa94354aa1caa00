#pragma once

#include <vector>

#include <nqueens/board.hpp>

#include "draw/picture.hpp"
#include "draw/scene.hpp"
#include "draw/squares.hpp"

namespace nqueens::draw {

// A board too large for squares, as a grid of cells that are shaded by how many queens they hold.
// Its memory, and the size of its picture, do not grow with the board.
class Density {
 public:
  explicit Density(const Scene& scene);
  // The solution must be right.
  Density(const Solution& solution, const Puzzle& puzzle);

  void draw(Picture& picture, const Plot& plot) const;
  // Says what a cell spans and what its shades mean, in a strip as wide as the plot.
  void draw_key(Picture& picture, const Plot& plot, double y) const;

 private:
  struct Cell {
    int queens = 0;
    int blocked = 0;
    bool given = false;
  };

  Density(int size, std::span<const Square> blocked);
  Cell& cell_of(Square square);
  [[nodiscard]] int most(int Cell::* tally) const;
  void shade(Picture& picture, const Plot& plot, int Cell::* tally, Colour few, Colour many) const;
  void mark_given(Picture& picture, const Plot& plot) const;
  [[nodiscard]] Square first_square_of(int cell) const;

  int span_;    // Squares along the side of a cell.
  int across_;  // Cells along the side of the board. The last may be narrower than the rest.
  std::vector<Cell> cells_;
  std::vector<Clash> clashes_;
  std::vector<Square> faults_;
};

}  // namespace nqueens::draw
