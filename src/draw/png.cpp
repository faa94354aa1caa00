#include "draw/png.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <string>

#include <nqueens/error.hpp>

#include "draw/canvas.hpp"

namespace nqueens::draw {
namespace {

constexpr int kLargestDoubled = 2000;

Canvas paint(const Picture& picture, int zoom) {
  Canvas canvas(picture.width * zoom, picture.height * zoom);
  for (const auto& item : picture.items) {
    if (const auto* own = std::get_if<Shape>(&item)) {
      canvas.fill(outline_of(*own, {}, zoom), own->colour);
      continue;
    }
    const auto& [figure, origin, scale] = std::get<Stamp>(item);
    for (const Shape& shape : picture.figures.at(figure)) {
      canvas.fill(outline_of(shape, origin * zoom, scale * zoom), shape.colour);
    }
  }
  return canvas;
}

}  // namespace

void write_png(const Picture& picture, const Sink& sink) {
  const int zoom = std::max(picture.width, picture.height) <= kLargestDoubled ? 2 : 1;
  const Canvas canvas = paint(picture, zoom);

  png_image image = {.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(picture.width * zoom),
                     .height = static_cast<png_uint_32>(picture.height * zoom),
                     .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string file(size, '\0');
  if (png_image_write_to_memory(&image, file.data(), &size, 0, canvas.bytes().data(), 0, nullptr) ==
      0) {
    throw SystemError(fmt::format("cannot make a PNG: {}", std::string_view(image.message)));
  }
  sink({file.data(), size});
}

}  // namespace nqueens::draw
