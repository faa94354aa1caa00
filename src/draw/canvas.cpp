// Fills polygons by scan lines. A library would cost users the release's single files, which need
// nothing installed: Cairo brings a dozen others, and Debian has none that strokes paths for MinGW.
#include "draw/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nqueens::draw {
namespace {

// Each row of pixels is sampled along this many level lines. Along a line, cover is exact.
constexpr int kLinesPerRow = 8;

void blend(std::uint8_t* pixel, Colour colour, double cover) {
  const int weight = static_cast<int>(cover * 256 + 1.0 / 1024);
  for (int channel = 0; channel < 3; ++channel) {
    const int ink = static_cast<int>(colour >> (16 - 8 * channel) & 0xFF);
    const int mixed = (ink * weight + pixel[channel] * (256 - weight) + 128) / 256;
    pixel[channel] = static_cast<std::uint8_t>(mixed);
  }
}

}  // namespace

// Where an edge meets a sample line.
struct Canvas::Crossing {
  int line;
  int turn;  // 1 if the edge runs down, -1 if up.
  double x;
};

Canvas::Canvas(int width, int height)
    : width_(width),
      height_(height),
      bytes_(std::size_t{3} * width * height),
      cover_change_(width + 2) {}

void Canvas::fill(std::span<const Polygon> polygons, Colour colour) {
  std::vector<Crossing> crossings = crossings_of(polygons);
  std::ranges::sort(crossings, {}, [](const Crossing& c) { return std::pair(c.line, c.x); });
  for (auto first = crossings.begin(); first != crossings.end();) {
    const int row = first->line / kLinesPerRow;
    const auto last = std::find_if(first, crossings.end(),
                                   [&](const Crossing& c) { return c.line / kLinesPerRow != row; });
    fill_row({first, last}, colour);
    first = last;
  }
}

std::vector<Canvas::Crossing> Canvas::crossings_of(std::span<const Polygon> polygons) const {
  const auto first_line_below = [&](double y) {
    return std::clamp(static_cast<int>(std::ceil(y * kLinesPerRow - 0.5)), 0,
                      height_ * kLinesPerRow);
  };
  std::vector<Crossing> crossings;
  for (const Polygon& polygon : polygons) {
    Point from = polygon.back();
    for (const Point to : polygon) {
      const int end = first_line_below(std::max(from.y, to.y));
      for (int line = first_line_below(std::min(from.y, to.y)); line < end; ++line) {
        const double y = (line + 0.5) / kLinesPerRow;
        const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        crossings.push_back({line, to.y > from.y ? 1 : -1, std::clamp<double>(x, 0, width_)});
      }
      from = to;
    }
  }
  return crossings;
}

void Canvas::fill_row(std::span<const Crossing> crossings, Colour colour) {
  int winding = 0;
  for (const Crossing& crossing : crossings) {
    if (winding == 0) change_cover(crossing.x, 1.0 / kLinesPerRow);
    winding += crossing.turn;
    if (winding == 0) change_cover(crossing.x, -1.0 / kLinesPerRow);
  }
  const double left = std::ranges::min(crossings, {}, &Crossing::x).x;
  const double right = std::ranges::max(crossings, {}, &Crossing::x).x;
  const std::size_t row = crossings.front().line / kLinesPerRow;
  double cover = 0;
  for (int x = static_cast<int>(left); x <= static_cast<int>(right) + 1; ++x) {
    cover += std::exchange(cover_change_[x], 0);
    if (x < width_) blend(&bytes_[3 * (row * width_ + x)], colour, cover);
  }
}

// The pixel that holds `x` changes only by its part to the right of `x`.
void Canvas::change_cover(double x, double amount) {
  const int pixel = static_cast<int>(x);
  cover_change_[pixel] += amount * (pixel + 1 - x);
  cover_change_[pixel + 1] += amount * (x - pixel);
}

}  // namespace nqueens::draw
