#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace nqueens::draw {

// x runs to the right and y downwards.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

// Outlines made of straight lines and cubic Bézier curves.
class Path {
 public:
  enum class Verb { move, line, curve };
  struct Segment {
    Verb verb;
    Point end;
    Point first_control = {};
    Point second_control = {};
  };

  Path& move(Point to);
  Path& line(Point to);
  Path& curve(Point first_control, Point second_control, Point to);

  // Each of these starts an outline of its own. Closed ones run clockwise.
  Path& lines(std::initializer_list<Point> points);
  Path& rectangle(Point corner, double width, double height);
  Path& ellipse(Point centre, double half_width, double half_height);
  Path& circle(Point centre, double radius) { return ellipse(centre, radius, radius); }

  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }

 private:
  std::vector<Segment> segments_;
};

using Colour = std::uint32_t;  // 0xRRGGBB

struct Shape {
  Path path;
  Colour colour = 0;
  double pen = 0;  // The width of a round pen that follows the path. With 0, the path is filled.
};

// Shapes that a picture may use many times. The name must settle the shapes.
struct Figure {
  std::string name;
  std::vector<Shape> shapes;
};

struct Stamp {
  std::string figure;
  Point origin;
  double scale = 1;
};

// The one description that both SVG and PNG are made from. Later items cover earlier ones.
struct Picture {
  int width = 0;
  int height = 0;
  std::string title = {};  // The program's own words, with no character that XML would escape.
  std::map<std::string, std::vector<Shape>> figures = {};
  std::vector<std::variant<Shape, Stamp>> items = {};

  void add(Shape shape);
  void stamp(const Figure& figure, Point origin, double scale);
};

}  // namespace nqueens::draw
