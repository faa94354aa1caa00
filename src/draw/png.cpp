// A PNG is a signature and a few chunks round one zlib stream, so it takes no library but zlib,
// which every system that we build for has. The format is W3C's PNG specification.
#include "draw/png.hpp"

#include <zlib.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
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

std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string chunk(const std::string& kind, const std::string& data) {
  const std::string body = kind + data;
  const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return big_endian(data.size()) + body + big_endian(checksum);
}

// Each row as its difference from the one above, which on a board is mostly nothing.
std::vector<Bytef> filtered(std::span<const std::uint8_t> pixels, std::size_t row_bytes) {
  constexpr Bytef kUpFilter = 2;
  std::vector<Bytef> rows(pixels.size() + pixels.size() / row_bytes);
  auto out = rows.begin();
  for (std::size_t start = 0; start < pixels.size(); start += row_bytes) {
    *out++ = kUpFilter;
    for (std::size_t i = start; i < start + row_bytes; ++i) {
      *out++ = static_cast<Bytef>(pixels[i] - (start > 0 ? pixels[i - row_bytes] : 0));
    }
  }
  return rows;
}

std::string compressed(const std::vector<Bytef>& bytes) {
  const auto length = static_cast<uLong>(bytes.size());
  uLong size = compressBound(length);
  std::string stream(size, '\0');
  const int code = compress(reinterpret_cast<Bytef*>(stream.data()), &size, bytes.data(), length);
  if (code != Z_OK) throw SystemError(formatted("cannot make a PNG: {}", zError(code)));
  stream.resize(size);
  return stream;
}

}  // namespace

void write_png(const Picture& picture, const Sink& sink) {
  // 8 bits each of red, green and blue; the only compression and filters; not interlaced.
  const std::string pixel_format = {8, 2, 0, 0, 0};
  const int zoom = std::max(picture.width, picture.height) <= kLargestDoubled ? 2 : 1;
  const std::size_t width = picture.width * zoom;
  const std::vector<Bytef> rows = filtered(paint(picture, zoom).bytes(), 3 * width);
  sink("\x89PNG\r\n\x1A\n" +
       chunk("IHDR", big_endian(width) + big_endian(picture.height * zoom) + pixel_format) +
       chunk("sRGB", {0}) + chunk("IDAT", compressed(rows)) + chunk("IEND", ""));
}

}  // namespace nqueens::draw
