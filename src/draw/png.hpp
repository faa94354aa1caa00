#pragma once

#include <nqueens/stream.hpp>

#include "draw/picture.hpp"

namespace nqueens::draw {

// Two pixels to a unit, for a sharp slide, unless the picture is large already.
void write_png(const Picture& picture, const Sink& sink);

}  // namespace nqueens::draw
