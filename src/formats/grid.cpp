#include <fmt/core.h>

#include <algorithm>

#include <nqueens/write.hpp>

#include "board/quote.hpp"
#include "formats/grid_row.hpp"
#include "formats/lines.hpp"
#include "formats/parsed_board.hpp"
#include "formats/tokens.hpp"

namespace nqueens::formats {
namespace {

// Gathers rows until there are as many as the first has squares.
class Grid {
 public:
  explicit Grid(Context& context)
      : text_(context.text), is_puzzle_(context.is_puzzle), star_(context.options.star) {}

  [[nodiscard]] int width() const { return board_.size; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] bool is_complete() const { return rows_ > 0 && rows_ == width(); }

  // `written` is the row's text, which comes next in the scanner.
  void add(std::string_view written, bool may_have_label) {
    const Position where = text_.position();
    const Row row = split_row(written, may_have_label);
    if (!row.stray.empty()) {
      text_.skip(row.stray.data() - written.data());
      text_.fail(fmt::format("{} is not a square: write Q, . or #", quote(row.stray)));
    }
    add_cells(row.cells, where);
    text_.skip(written.size());
  }

  void add_cells(std::string_view cells, Position where) {
    if (cells.size() > kMaxGridSize) refuse_width();
    if (rows_ == 0) board_.size = static_cast<int>(cells.size());
    if (cells.empty()) text_.fail(where, "this row has no squares");
    if (static_cast<int>(cells.size()) != width()) {
      text_.fail(where, fmt::format("this row has {} squares, but the first has {}", cells.size(),
                                    width()));
    }
    for (int column = 0; column < width(); ++column) add_cell(cells[column], column, where);
    ++rows_;
  }

  [[noreturn]] void refuse_width() const {
    text_.fail(fmt::format("this row is past the limit of N = {} for a grid", kMaxGridSize));
  }

  [[noreturn]] void refuse_height() const {
    text_.fail(fmt::format("the grid ends after {} of its {} rows{}", rows_, width(),
                           rows_ + 1 == width() ? ", or each row has a square too many" : ""));
  }

  ParsedBoard finish() {
    if (first_star_ && !star_ && !is_star_settled()) {
      text_.fail(*first_star_, "'*' has three meanings: give --star blocked, open or queen");
    }
    if (first_ring_ && has_dots_) {
      text_.fail(*first_ring_, "'o' is unclear in a grid with other open squares: write Q, . or #");
    }
    if (first_star_ && !has_blocked_) block_dots();
    board_.spelling = first_star_ && star_ == Star::queen ? "a grid with * for a queen" : "a grid";
    if (has_blocked_) board_.spelling += " with blocked squares";
    return std::move(board_);
  }

 private:
  void add_cell(char cell, int column, Position where) {
    if (is_puzzle_ && star_ == Star::open) is_dot_.push_back(cell == Cell::open);
    if (cell == Cell::open) {
      has_dots_ = true;
      return;
    }
    if (cell == Cell::ring && !first_ring_) first_ring_ = where;
    if (cell == Cell::star && !first_star_) first_star_ = where;
    if (cell == Cell::queen || (cell == Cell::star && star_ == Star::queen)) {
      board_.queens.push_back({rows_, column});
    } else if (cell == Cell::blocked || (cell == Cell::star && star_ == Star::blocked)) {
      block({rows_, column}, where);
    }
  }

  void block(Square square, Position where) {
    has_blocked_ = true;
    if (!is_puzzle_) return;
    require_few_blocked(text_, where, board_.blocked.size() + 1);
    board_.blocked.push_back(square);
  }

  void block_dots() {
    for (int index = 0; index < static_cast<int>(is_dot_.size()); ++index) {
      if (is_dot_[index]) block({index / width(), index % width()}, *first_star_);
    }
  }

  // A board needs to know only that stars are not its queens; a puzzle, that nothing else is open.
  [[nodiscard]] bool is_star_settled() const {
    if (!is_puzzle_) return !board_.queens.empty();
    return !has_dots_ && !first_ring_ && (has_blocked_ || !board_.queens.empty());
  }

  Scanner& text_;
  bool is_puzzle_;
  std::optional<Star> star_;
  ParsedBoard board_;
  int rows_ = 0;
  bool has_dots_ = false;
  bool has_blocked_ = false;
  std::optional<Position> first_star_;
  std::optional<Position> first_ring_;
  std::vector<bool> is_dot_;
};

void skip_line(Scanner& text) {
  text.skip_rest_of_line();
  text.accept("\n");
}

// Spreadsheets save the empty rows under a grid as separators alone.
void skip_empty_fields(Scanner& text) {
  while (is_one_of(text.peek(), ",;") && has_only(text.peek_line(kLongestRow), ",;")) {
    skip_line(text);
  }
}

// Empty rows above it are told from its own only by there being too many.
void skip_margin(Scanner& text) {
  const std::string first(text.peek_line(kMaxGridSize));
  if (!has_only(first, ",;")) return;
  const int width = static_cast<int>(first.size()) + 1;
  int seen = 0;
  int margin = 0;
  int height = 0;
  count_lines(text, 2 * width, [&](std::string_view line) {
    if (!has_any(line, ",;") || !is_row(line)) return false;
    ++seen;
    if (!has_only(line, ",;")) height = seen;
    if (height == 0) margin = seen;
    return height == 0 || seen < margin + width;
  });
  for (int extra = std::min(margin, height - width); extra > 0; --extra) skip_line(text);
}

// The text of a row in quotes or brackets, after its opening mark.
std::string_view peek_until(Scanner& text, char closing) {
  std::size_t length = 0;
  while (length < kLongestRow && text.peek(length) != closing) {
    if (text.peek(length) == Scanner::kEnd || (is_quote(closing) && text.peek(length) == '\n')) {
      text.skip(length);
      text.fail_expecting(quote({&closing, 1}));
    }
    ++length;
  }
  return text.at_hand().substr(0, length);
}

// The squares of `['.', 'Q', ' ', 0]`.
std::string read_cells(Scanner& text, const Grid& grid) {
  std::string cells;
  read_list(text, [&] {
    const int mark = text.peek();
    if (is_quote(mark)) text.skip();
    const std::string_view item =
        is_quote(mark) ? peek_until(text, static_cast<char>(mark)) : text.peek_word(",;])}");
    const Row row = split_row(item);
    if (!row.stray.empty() || row.cells.size() > 1 || (item.empty() && !is_quote(mark))) {
      text.fail_expecting("a square");
    }
    cells += row.cells.empty() ? char{Cell::open} : row.cells.front();
    if (cells.size() > kMaxGridSize) grid.refuse_width();
    text.skip(item.size() + int{is_quote(mark)});
  });
  return cells;
}

}  // namespace

ParsedBoard read_grid(Context& context) {
  Scanner& text = context.text;
  Grid grid(context);
  skip_margin(text);
  const std::string first(text.peek_line(kLongestRow));
  const bool has_tab_fields = contains(first, "\t") && has_only(first, "\t QqXx#*");
  // In `1 . . .` the 1 is a queen, unless the next row starts with a number too.
  const bool has_labels = has_any(first, "|") || contains(first, "│") ||
                          (split_row(first).has_label && split_row(peek_next_line(text)).has_label);
  const bool may_have_dashes = !has_any(trimmed(first), "|. ");
  const auto fits = [&](std::string_view line) {
    return is_row(line) && std::ssize(split_row(line, has_labels).cells) == grid.width();
  };
  bool follows_gap = false;
  while (!grid.is_complete()) {
    if (text.peek() == Scanner::kEnd) grid.refuse_height();
    // A blank line is a slip, unless more rows follow it than this grid lacks.
    const int missing = grid.width() - grid.rows();
    if (follows_gap && count_lines(text, missing + 1, fits) > missing) {
      grid.refuse_height();
    }
    const std::string_view whole = text.peek_line(kLongestRow);
    if (whole.size() == kLongestRow) grid.refuse_width();
    const std::string_view line = without_comment(whole);
    const std::string_view inner = trimmed(line);
    const bool must_be_row = grid.rows() == 0 || (has_tab_fields && contains(line, "\t"));
    const bool is_title = has_word(inner.substr(0, 3));
    if (!must_be_row && is_title) grid.refuse_height();
    const bool is_frame = is_rule(inner) || (is_dashes(inner) && !may_have_dashes);
    follows_gap = !must_be_row && inner.empty();
    if (must_be_row || (!follows_gap && !is_frame)) grid.add(line, has_labels);
    skip_line(text);
  }
  if (has_any(first, ",;") && !has_only(first, ",;")) skip_empty_fields(text);
  return grid.finish();
}

ParsedBoard read_listed_grid(Context& context) {
  Scanner& text = context.text;
  Grid grid(context);
  while (!grid.is_complete()) {
    const int mark = text.peek();
    const Position where = text.position();
    if (is_quote(mark)) {
      text.skip();
      const std::string_view row = peek_until(text, static_cast<char>(mark));
      if (row.size() == kLongestRow) grid.refuse_width();
      grid.add(row, false);
      text.skip();
    } else if (mark == '.' || mark == 'Q') {
      std::size_t length = 0;
      while (length <= kMaxGridSize && is_one_of(text.peek(length), ".Q")) ++length;
      grid.add(text.at_hand().substr(0, length), false);
    } else if (is_opening(mark)) {
      grid.add_cells(read_cells(text, grid), where);
    } else {
      grid.refuse_height();
    }
    skip_space(text);
    if (text.accept(",")) skip_space(text);
  }
  if (context.is_in_list() && (is_quote(text.peek()) || is_opening(text.peek()))) {
    text.fail(fmt::format("the grid has more rows than its {} columns", grid.width()));
  }
  return grid.finish();
}

}  // namespace nqueens::formats
