#pragma once

#include <variant>
#include <vector>

#include "draw/density.hpp"
#include "draw/picture.hpp"
#include "draw/scene.hpp"

namespace nqueens::draw {

// One board, reduced to what its picture needs.
struct Tile {
  int size = 0;
  std::variant<Scene, Density> content;
};

Tile tile_of(Scene scene);

// How many boards one picture holds, if the largest has this size.
int sheet_capacity(int size);

// One board, large and with coordinates, over an optional caption.
Picture portrait(const Tile& tile, int base, std::string_view caption = {});

// Several boards in rows, numbered from 1.
Picture contact_sheet(const std::vector<Tile>& tiles);

}  // namespace nqueens::draw
