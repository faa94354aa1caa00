#include "draw/picture.hpp"

#include <span>
#include <utility>

namespace nqueens::draw {

Path& Path::move(Point to) {
  segments_.push_back({Verb::move, to});
  return *this;
}

Path& Path::line(Point to) {
  segments_.push_back({Verb::line, to});
  return *this;
}

Path& Path::curve(Point first_control, Point second_control, Point to) {
  segments_.push_back({Verb::curve, to, first_control, second_control});
  return *this;
}

Path& Path::lines(std::initializer_list<Point> points) {
  move(*points.begin());
  for (const Point point : std::span(points).subspan(1)) line(point);
  return *this;
}

Path& Path::rectangle(Point corner, double width, double height) {
  const auto [x, y] = corner;
  return lines({corner, {x + width, y}, {x + width, y + height}, {x, y + height}, corner});
}

Path& Path::ellipse(Point centre, double half_width, double half_height) {
  constexpr double kReach = 0.5523;  // Control points this far out make a quarter circle.
  Point from = {half_width, 0};
  Point to = {0, half_height};
  move(centre + from);
  for (int quarter = 0; quarter < 4; ++quarter) {
    curve(centre + from + to * kReach, centre + to + from * kReach, centre + to);
    from = std::exchange(to, from * -1);
  }
  return *this;
}

void Picture::add(Shape shape) {
  if (!shape.path.segments().empty()) items.emplace_back(std::move(shape));
}

void Picture::stamp(const Figure& figure, Point origin, double scale) {
  figures.try_emplace(figure.name, figure.shapes);
  items.emplace_back(Stamp{figure.name, origin, scale});
}

}  // namespace nqueens::draw
