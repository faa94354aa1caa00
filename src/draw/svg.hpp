#pragma once

#include <string>

#include <nqueens/stream.hpp>

#include "draw/picture.hpp"

namespace nqueens::draw {

// The `d` attribute of a path element.
std::string svg_path_data(const Path& path);

void write_svg(const Picture& picture, const Sink& sink);

}  // namespace nqueens::draw
