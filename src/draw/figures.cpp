#include "draw/figures.hpp"

#include <string>

namespace nqueens::draw {
namespace {

constexpr Point kCentre = {0.5, 0.5};

// Laid out on a grid of 100, about the middle of the square.
Path crown_of_size(double size) {
  const auto at = [&](double x, double y) { return kCentre + Point{x, y} * (size / 100); };
  Path path;
  path.lines({at(-23, 18), at(-34, -17), at(-17.5, 3), at(-18, -27), at(-6.5, 0), at(0, -31),
              at(6.5, 0), at(18, -27), at(17.5, 3), at(34, -17), at(23, 18)})
      .curve(at(10, 14), at(-10, 14), at(-23, 18));
  for (const Point tip : {at(-33.5, -17), at(-18, -27), at(0, -31), at(18, -27), at(33.5, -17)}) {
    path.circle(tip, 0.052 * size);
  }
  path.move(at(-22.5, 22))
      .curve(at(-10, 18), at(10, 18), at(22.5, 22))
      .curve(at(21.5, 26), at(23, 29), at(26, 32.5))
      .curve(at(16, 37.5), at(-16, 37.5), at(-26, 32.5))
      .curve(at(-23, 29), at(-21.5, 26), at(-22.5, 22));
  return path;
}

Figure crown_on_disc(const std::string& name, Colour colour) {
  return {name, {{Path().circle(kCentre, 0.46), colour}, {crown_of_size(0.78), kPaper}}};
}

Figure cross(const std::string& name, double inset) {
  const double far = 1 - inset;
  Path strokes;
  strokes.lines({{inset, inset}, {far, far}}).lines({{far, inset}, {inset, far}});
  return {name, {{strokes, kBlocked, 0.1}}};
}

}  // namespace

Path crown() { return crown_of_size(1); }

const Figure& figure_of(const Piece& piece) {
  static const Figure found = {"queen", {{crown(), kInk}}};
  static const Figure found_at_fault = {"queen-at-fault", {{crown(), kFault}}};
  static const Figure given = crown_on_disc("given", kGiven);
  static const Figure given_at_fault = crown_on_disc("given-at-fault", kFault);
  static const Figure missing = {"missing", {{Path().circle(kCentre, 0.4), kFault, 0.07}}};
  if (piece.role == Role::missing) return missing;
  if (piece.role == Role::given) return piece.at_fault ? given_at_fault : given;
  return piece.at_fault ? found_at_fault : found;
}

const Figure& blocked_square(bool is_taken) {
  static const Figure narrow = cross("blocked", 0.3);
  static const Figure wide = cross("blocked-and-taken", 0.08);
  return is_taken ? wide : narrow;
}

Figure chequers(int size) {
  Path dark;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (is_dark({row, column}, size)) dark.rectangle(Point{1.0 * column, 1.0 * row}, 1, 1);
    }
  }
  // Many small squares in full contrast would dazzle, and hide the queens.
  const Colour shade = size <= 24 ? kDarkSquare : kFaintSquare;
  return {"chequers-" + std::to_string(size),
          {{Path().rectangle({}, size, size), kLightSquare}, {dark, shade}}};
}

}  // namespace nqueens::draw
