#pragma once

#include <cstdint>
#include <vector>

#include <nqueens/board.hpp>

#include "formats/scanner.hpp"

namespace nqueens::formats {

inline bool is_opening(int c) { return is_one_of(c, "[({"); }
inline bool is_closing(int c) { return is_one_of(c, "])}"); }
inline bool is_quote(int c) { return c == '"' || c == '\''; }
inline char closing_for(int opening) { return opening == '[' ? ']' : opening == '(' ? ')' : '}'; }

// Passes a comment in the style of any of the modelling languages, if one comes next.
bool skip_comment(Scanner& text);
// Passes blanks, line ends and comments.
void skip_space(Scanner& text);
// Passes any space, and then `symbol`, which must be there.
void expect(Scanner& text, char symbol);

// Reads a whole number, which may be in quotes.
int read_number(Scanner& text, int largest = kMaxSize);

// Calls `read_item` for each item of a list in brackets. Commas may be missing, and one may trail.
template <typename ReadItem>
void read_list(Scanner& text, ReadItem read_item) {
  if (!is_opening(text.peek())) text.fail_expecting("a list in brackets");
  const char closing = closing_for(text.peek());
  text.skip();
  for (skip_space(text); text.peek() != Scanner::kEnd && !is_closing(text.peek());) {
    read_item();
    skip_space(text);
    if (text.accept(",") || text.accept(";")) skip_space(text);
  }
  expect(text, closing);
}

// The ends of the range of some indices. The size and the base may be known only after the last
// of them, and this is all that it takes to point at one that is off the board.
struct Extent {
  int largest = -1;
  Position largest_at = {};
  std::int64_t zeros = 0;
  Position zero_at = {};

  int add(int index, Position where) {
    if (index > largest) {
      largest = index;
      largest_at = where;
    }
    if (index == 0 && zeros++ == 0) zero_at = where;
    return index;
  }

  int read(Scanner& text) {
    const Position where = text.position();
    return add(read_number(text), where);
  }

  void require_on_board(const Scanner& text, int size, int base) const;
};

// Squares, numbered as they were written.
struct Pairs {
  std::vector<Square> squares = {};
  Extent extent = {};

  // Reads `ROW,COL` or `ROW COL`, in brackets or not.
  void read(Scanner& text);
  // Gives up the squares, counted from 0.
  std::vector<Square> take(const Scanner& text, int size, int base);
};

// Fails if a puzzle cannot have `count` blocked squares.
void require_few_blocked(const Scanner& text, Position where, std::size_t count);

}  // namespace nqueens::formats
