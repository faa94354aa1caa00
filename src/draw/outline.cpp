#include "draw/outline.hpp"

#include <cmath>
#include <numbers>

namespace nqueens::draw {
namespace {

double length_of(Point vector) { return std::hypot(vector.x, vector.y); }

// A chord strays from a bend by the square of its share of it, hence the root.
int chords_for(double bend_length) { return 2 + static_cast<int>(1.2 * std::sqrt(bend_length)); }

void add_curve(Polygon& points, Point b, Point c, Point d) {
  const Point a = points.back();
  const int chords = chords_for(length_of(b - a) + length_of(c - b) + length_of(d - c));
  for (int i = 1; i <= chords; ++i) {
    const double t = static_cast<double>(i) / chords;
    const double s = 1 - t;
    points.push_back(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t));
  }
}

std::vector<Polygon> flatten(const Path& path, Point origin, double scale) {
  const auto place = [&](Point point) { return origin + point * scale; };
  std::vector<Polygon> polygons;
  for (const auto& [verb, end, first_control, second_control] : path.segments()) {
    if (verb == Path::Verb::move) polygons.emplace_back();
    if (verb == Path::Verb::curve) {
      add_curve(polygons.back(), place(first_control), place(second_control), place(end));
    } else {
      polygons.back().push_back(place(end));
    }
  }
  return polygons;
}

// What a round pen covers along a straight line: two half circles, joined. All of these run
// clockwise, so where they overlap they add up and leave no hole.
Polygon pen_stroke(Point from, Point to, double radius) {
  using std::numbers::pi;
  const int chords = chords_for(pi * radius);
  double start = std::atan2(to.y - from.y, to.x - from.x) - pi / 2;
  Polygon points;
  for (const Point centre : {to, from}) {
    for (int i = 0; i <= chords; ++i) {
      const double angle = start + pi * i / chords;
      points.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    start += pi;
  }
  return points;
}

}  // namespace

std::vector<Polygon> outline_of(const Shape& shape, Point origin, double scale) {
  std::vector<Polygon> polygons = flatten(shape.path, origin, scale);
  if (shape.pen == 0) return polygons;
  std::vector<Polygon> strokes;
  for (const Polygon& points : polygons) {
    for (std::size_t i = 1; i < points.size(); ++i) {
      strokes.push_back(pen_stroke(points[i - 1], points[i], shape.pen * scale / 2));
    }
  }
  return strokes;
}

}  // namespace nqueens::draw
