#pragma once

#include <vector>

#include "draw/picture.hpp"

namespace nqueens::draw {

using Polygon = std::vector<Point>;

// Polygons that cover what the shape covers, by the non-zero winding rule, once it is scaled and
// then moved to `origin`. They are true to about a tenth of a unit.
std::vector<Polygon> outline_of(const Shape& shape, Point origin, double scale);

}  // namespace nqueens::draw
