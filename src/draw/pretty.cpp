#include "draw/pretty.hpp"

#include <string>

#include "board/formatted.hpp"

namespace nqueens::draw {
namespace {

struct Glyphs {
  std::string_view light, dark, blocked, found, given, at_fault, missing;
  std::string_view rule, wall, top_left, top_right, bottom_left, bottom_right;
};

constexpr Glyphs kUnicode = {" · ", "░░░", " × ", " ♛ ", "[♛]", "!♛!", "[?]",
                             "───", "│",   "┌",   "┐",   "└",   "┘"};
constexpr Glyphs kAscii = {" . ", ":::", " x ", " Q ", "[Q]", "!Q!", "[?]",
                           "---", "|",   "+",   "+",   "+",   "+"};

// Indices into the fixed part of a terminal's 256 colours. A square sets both its ink and its
// ground, so the theme has no say in whether it can be read.
enum class Tint { light = 255, dark = 146, found = 16, given = 94, blocked = 239, at_fault = 160 };

class Printer {
 public:
  Printer(const Scene& scene, const DrawOptions& options, formats::TextBuffer& text)
      : size_(scene.size),
        options_(options),
        glyphs_(options.unicode ? kUnicode : kAscii),
        label_width_(std::to_string(std::max(size_ - 1, 0) + options.base).size()),
        pieces_(scene.pieces),
        blocked_(scene.blocked),
        text_(text) {}

  void print() {
    print_column_labels();
    print_rule(glyphs_.top_left, glyphs_.top_right);
    for (int row = 0; row < size_; ++row) {
      text_ << formatted("{:>{}} {}", row + options_.base, label_width_, glyphs_.wall);
      for (int column = 0; column < size_; ++column) print_square({row, column});
      text_ << (options_.colour ? "\x1b[0m" : "") << glyphs_.wall << "\n";
    }
    print_rule(glyphs_.bottom_left, glyphs_.bottom_right);
  }

 private:
  // Each label ends over the middle of its column. Long ones leave room for only every fifth.
  void print_column_labels() {
    std::string line;
    for (int column = 0; column < size_; ++column) {
      const int label = column + options_.base;
      if (label_width_ > 2 && label % 5 != 0) continue;
      line += formatted("{:>{}}", label, label_width_ + 4 + 3 * column - line.size());
    }
    text_ << line << "\n";
  }

  void print_rule(std::string_view left, std::string_view right) {
    text_ << std::string(label_width_ + 1, ' ') << left;
    for (int column = 0; column < size_; ++column) text_ << glyphs_.rule;
    text_ << right << "\n";
  }

  void print_square(Square square) {
    const bool is_blocked = !blocked_.empty() && blocked_.front() == square;
    if (is_blocked) blocked_ = blocked_.subspan(1);
    const Tint ground = is_dark(square, size_) ? Tint::dark : Tint::light;

    if (!pieces_.empty() && pieces_.front().square == square) {
      print_piece(pieces_.front(), ground);
      pieces_ = pieces_.subspan(1);
    } else if (is_blocked) {
      paint(glyphs_.blocked, Tint::light, Tint::blocked);
    } else {
      paint(ground == Tint::dark ? glyphs_.dark : glyphs_.light, ground, ground);
    }
  }

  void print_piece(const Piece& piece, Tint ground) {
    if (piece.role == Role::missing) return paint(glyphs_.missing, Tint::light, Tint::at_fault);
    if (piece.at_fault) return paint(glyphs_.at_fault, Tint::light, Tint::at_fault);
    if (piece.role == Role::given) return paint(glyphs_.given, Tint::light, Tint::given);
    paint(glyphs_.found, Tint::found, ground);
  }

  void paint(std::string_view glyph, Tint ink, Tint ground) {
    if (options_.colour) {
      text_ << formatted("\x1b[38;5;{};48;5;{}m", static_cast<int>(ink), static_cast<int>(ground));
    }
    text_ << glyph;
  }

  int size_;
  const DrawOptions& options_;
  const Glyphs& glyphs_;
  std::size_t label_width_;
  std::span<const Piece> pieces_;  // Those not yet printed.
  std::span<const Square> blocked_;
  formats::TextBuffer& text_;
};

}  // namespace

void write_pretty(const Scene& scene, const DrawOptions& options, formats::TextBuffer& text) {
  Printer(scene, options, text).print();
}

}  // namespace nqueens::draw
