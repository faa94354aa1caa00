#include <fmt/core.h>

#include "formats/lines.hpp"
#include "formats/parsed_board.hpp"
#include "formats/tokens.hpp"

namespace nqueens::formats {
namespace {

// Returns the number of squares in the row.
int read_rank(Context& context, int row, ParsedBoard& board) {
  Scanner& text = context.text;
  std::int64_t column = 0;
  while (true) {
    const int c = text.peek();
    if (is_digit(c)) {
      std::int64_t gap = 0;
      for (; is_digit(text.peek()) && gap <= kMaxSize; text.skip_plain(1)) {
        gap = gap * 10 + (text.peek() - '0');
      }
      column += gap;
    } else if (is_one_of(c, "Qq.#xX")) {
      const Square square = {row, static_cast<int>(column++)};
      if (c == 'Q' || c == 'q') {
        board.queens.push_back(square);
      } else if (c != '.' && context.is_puzzle) {
        require_few_blocked(text, text.position(), board.blocked.size() + 1);
        board.blocked.push_back(square);
      }
      text.skip_plain(1);
    } else if (text.at_line_end() || is_one_of(c, "/ \t\"',;]")) {
      return static_cast<int>(column);
    } else {
      text.fail_expecting("a queen or a number of empty squares");
    }
    if (column > kMaxSize) text.fail(fmt::format("this row is past the limit of N = {}", kMaxSize));
  }
}

// Side to move, castling and so on say nothing about queens.
void skip_other_fields(Scanner& text) {
  text.skip_any_of(" \t");
  if (!is_one_of(text.peek(), "wb")) return;
  while (!text.at_line_end() && !is_quote(text.peek())) text.skip();
}

}  // namespace

ParsedBoard read_fen(Context& context) {
  Scanner& text = context.text;
  ParsedBoard board = {.spelling = "FEN"};
  const int mark = text.peek();
  if (is_quote(mark)) text.skip();
  int rows = 0;
  do {
    const Position start = text.position();
    const int width = read_rank(context, rows, board);
    if (rows == 0) board.size = width;
    if (width != board.size) {
      text.fail(start,
                fmt::format("this row has {} squares, but the first has {}", width, board.size));
    }
    if (++rows > board.size) {
      text.fail(start, fmt::format("the board has more rows than its {} columns", board.size));
    }
  } while (text.accept("/") && (rows < board.size || !text.at_line_end()));
  if (rows < board.size) {
    text.fail(fmt::format("the board ends after {} of its {} rows", rows, board.size));
  }
  skip_other_fields(text);
  if (is_quote(mark)) expect(text, static_cast<char>(mark));
  return board;
}

}  // namespace nqueens::formats
