#include "draw/density.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "board/formatted.hpp"
#include "draw/figures.hpp"
#include "draw/lettering.hpp"

namespace nqueens::draw {
namespace {

constexpr int kMaxAcross = 200;
constexpr int kShades = 12;
constexpr std::size_t kMaxFaultsShown = 200;  // More would hide the board and each other.

constexpr Colour kFewQueens = 0xA9C0E4;
constexpr Colour kFewBlocked = 0xE4E1DA;
constexpr Colour kManyBlocked = 0xB5AFA2;

int divide_up(int dividend, int divisor) { return (dividend - 1) / divisor + 1; }

Colour colour_of(int shade, Colour few, Colour many) {
  Colour mixed = 0;
  for (const int shift : {16, 8, 0}) {
    const Colour sum =
        (few >> shift & 0xFF) * (kShades - 1 - shade) + (many >> shift & 0xFF) * shade;
    mixed |= sum / (kShades - 1) << shift;
  }
  return mixed;
}

// The fullest cells are darkest, even when they hold one queen.
int shade_of(int tally, int most) {
  return most == 1 ? kShades - 1 : static_cast<int>((tally - 1LL) * (kShades - 1) / (most - 1));
}

template <typename Item>
std::vector<Item> even_sample(const std::vector<Item>& items) {
  const std::size_t count = std::min(items.size(), kMaxFaultsShown);
  std::vector<Item> sample(count);
  for (std::size_t i = 0; i < count; ++i) sample[i] = items[i * items.size() / count];
  return sample;
}

}  // namespace

Density::Density(int size, std::span<const Square> blocked)
    : span_(divide_up(size, kMaxAcross)),
      across_(divide_up(size, span_)),
      cells_(across_ * across_) {
  for (const Square square : blocked) ++cell_of(square).blocked;
}

Density::Density(const Scene& scene) : Density(scene.size, scene.blocked) {
  std::vector<Square> faults;
  for (const auto& [square, role, at_fault] : scene.pieces) {
    if (role != Role::missing) ++cell_of(square).queens;
    if (role == Role::given) cell_of(square).given = true;
    if (at_fault) faults.push_back(square);
  }
  clashes_ = even_sample(scene.clashes);
  faults_ = even_sample(faults);
}

Density::Density(const Solution& solution, const Puzzle& puzzle)
    : Density(solution.size(), puzzle.blocked) {
  for (int row = 0; row < solution.size(); ++row) ++cell_of({row, solution[row]}).queens;
  for (const Square square : puzzle.queens) cell_of(square).given = true;
}

void Density::draw(Picture& picture, const Plot& plot) const {
  picture.add({Path().rectangle(plot.corner, plot.side, plot.side), kLightSquare});
  shade(picture, plot, &Cell::blocked, kFewBlocked, kManyBlocked);
  shade(picture, plot, &Cell::queens, kFewQueens, kInk);
  mark_given(picture, plot);
  draw_clashes(picture, clashes_, plot, 1.5);
  Path rings;
  for (const Square square : faults_) rings.circle(plot.centre_of(square), plot.side / 100);
  picture.add({rings, kFault, 1.5});
}

void Density::draw_key(Picture& picture, const Plot& plot, double y) const {
  constexpr double kText = 11;
  constexpr double kSwatch = 12;
  picture.add({Path().rectangle({plot.corner.x, y - kSwatch / 2}, kSwatch, kSwatch), kLabel, 1.2});
  add_label(picture, formatted("= {0} x {0}", span_), {plot.corner.x + kSwatch + 6, y}, kText,
            Align::left);

  const int fullest = most(&Cell::queens);
  if (fullest == 0) return;
  const std::string last = std::to_string(fullest);
  double x = plot.corner.x + plot.side;
  add_label(picture, last, {x, y}, kText, Align::right);
  x -= label_width(last, kText) + 4;
  const int swatches = std::min(fullest, kShades);
  for (int swatch = swatches; swatch > 0; --swatch) {
    x -= kSwatch;
    picture.add({Path().rectangle({std::round(x), y - kSwatch / 2}, kSwatch, kSwatch),
                 colour_of(shade_of(swatch, swatches), kFewQueens, kInk)});
  }
  if (fullest > 1) {
    add_label(picture, "1", {x - 4, y}, kText, Align::right);
    x -= label_width("1", kText) + 4;
  }
  picture.stamp(figure_of({}), {x - 28, y - 13}, 24);
}

Density::Cell& Density::cell_of(Square square) {
  return cells_[square.row / span_ * across_ + square.column / span_];
}

Square Density::first_square_of(int cell) const {
  return {cell / across_ * span_, cell % across_ * span_};
}

int Density::most(int Cell::* tally) const { return std::ranges::max(cells_, {}, tally).*tally; }

void Density::shade(Picture& picture, const Plot& plot, int Cell::* tally, Colour few,
                    Colour many) const {
  // Edges fall on whole units, or a seam would show between neighbours.
  const auto edge = [&](int line) {
    return std::round(std::min(line, plot.size) * plot.square_side());
  };
  const int fullest = most(tally);
  std::array<Path, kShades> paths;
  for (int cell = 0; cell < std::ssize(cells_); ++cell) {
    if (cells_[cell].*tally == 0) continue;
    const auto [row, column] = first_square_of(cell);
    const Point far = {edge(column + span_), edge(row + span_)};
    const Point near = {std::min(edge(column), far.x - 1), std::min(edge(row), far.y - 1)};
    paths[shade_of(cells_[cell].*tally, fullest)].rectangle(plot.corner + near, far.x - near.x,
                                                            far.y - near.y);
  }
  for (int i = 0; i < kShades; ++i) picture.add({std::move(paths[i]), colour_of(i, few, many)});
}

// Diamonds, as large as their number allows.
void Density::mark_given(Picture& picture, const Plot& plot) const {
  const bool are_few = std::ranges::count(cells_, true, &Cell::given) <= 2 * across_;
  const double reach = plot.side / across_ * (are_few ? 2.5 : 0.5);
  Path diamonds;
  for (int cell = 0; cell < std::ssize(cells_); ++cell) {
    if (!cells_[cell].given) continue;
    const auto [row, column] = first_square_of(cell);
    const auto [x, y] =
        plot.corner_of({row, column}) + Point{0.5, 0.5} * (span_ * plot.square_side());
    diamonds.lines({{x, y - reach}, {x + reach, y}, {x, y + reach}, {x - reach, y}});
  }
  picture.add({diamonds, kGiven});
}

}  // namespace nqueens::draw
