#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/outline.hpp"
#include "draw/picture.hpp"

namespace nqueens::draw {

// Pixels that polygons are painted on, with smooth edges.
class Canvas {
 public:
  Canvas(int width, int height);

  // Paints by the non-zero winding rule. What lies off the canvas is left out.
  void fill(std::span<const Polygon> polygons, Colour colour);

  // Red, green and blue for each pixel, in reading order.
  [[nodiscard]] const std::vector<std::uint8_t>& bytes() const { return bytes_; }

 private:
  struct Crossing;

  [[nodiscard]] std::vector<Crossing> crossings_of(std::span<const Polygon> polygons) const;
  void fill_row(std::span<const Crossing> crossings, Colour colour);
  void change_cover(double x, double amount);

  int width_;
  int height_;
  std::vector<std::uint8_t> bytes_;
  std::vector<double> cover_change_;  // From each pixel of the row being filled to the next.
};

}  // namespace nqueens::draw
