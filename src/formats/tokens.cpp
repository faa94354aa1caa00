#include "formats/tokens.hpp"

#include <fmt/core.h>

#include <utility>

#include <nqueens/error.hpp>
#include <nqueens/number.hpp>
#include <nqueens/read.hpp>

#include "board/quote.hpp"

namespace nqueens::formats {
namespace {

void skip_block_comment(Scanner& text, std::string_view ending) {
  const Position start = text.position();
  text.skip(2);
  while (!text.accept(ending)) {
    if (text.peek() == Scanner::kEnd) text.fail(start, "this comment never ends");
    text.skip();
  }
}

int read_unusual_number(Scanner& text, int largest) {
  std::string_view word = text.peek_word(",;:()[]{}\"'%$#/");
  if (word.empty()) text.fail_expecting("a number");
  word = word.substr(0, word.find("..", 1));
  if (word.size() > 1 && word.ends_with('.')) word.remove_suffix(1);
  // Spreadsheets and data frames write whole numbers as 3.0.
  const std::size_t point = word.find('.');
  const bool is_whole = point > 0 && point != std::string_view::npos &&
                        word.find_first_not_of('0', point + 1) == std::string_view::npos;
  Count value = 0;
  try {
    value = parse_number(is_whole ? word.substr(0, point) : word);
  } catch (const InputError& error) {
    text.fail(error.what());
  }
  if (value > static_cast<Count>(largest)) {
    text.fail(fmt::format("{} is past the limit of {}", quote(word), largest));
  }
  text.skip(word.size());
  return static_cast<int>(value);
}

int read_bare_number(Scanner& text, int largest) {
  const std::string_view known = text.at_hand().substr(0, 12);
  std::int64_t value = 0;
  std::size_t length = 0;
  for (; length < known.size() && is_digit(known[length]); ++length) {
    value = value * 10 + (known[length] - '0');
  }
  if (length == 0 || length == known.size() || value > largest ||
      !is_one_of(known[length], " ,\n])")) {
    return read_unusual_number(text, largest);
  }
  text.skip_plain(length);
  return static_cast<int>(value);
}

}  // namespace

bool skip_comment(Scanner& text) {
  const int first = text.peek();
  if (!is_one_of(first, "%$#/")) return false;
  const int second = text.peek(1);
  if (first == '/' && second != '/' && second != '*') return false;
  if (second == '*' && (first == '/' || first == '%')) {
    skip_block_comment(text, first == '/' ? "*/" : "*%");
  } else {
    text.skip_rest_of_line();
  }
  return true;
}

void skip_space(Scanner& text) {
  do {
    text.skip_any_of(" \t\n");
  } while (skip_comment(text));
}

void expect(Scanner& text, char symbol) {
  skip_space(text);
  if (text.peek() != symbol) text.fail_expecting(quote({&symbol, 1}));
  text.skip();
}

int read_number(Scanner& text, int largest) {
  const int mark = text.peek();
  if (!is_quote(mark)) return read_bare_number(text, largest);
  text.skip();
  const int value = read_bare_number(text, largest);
  expect(text, static_cast<char>(mark));
  return value;
}

void Extent::require_on_board(const Scanner& text, int size, int base) const {
  const auto refuse = [&](int index, Position where) {
    text.fail(where,
              fmt::format("{} is off a board of size {}, counting from {}", index, size, base));
  };
  if (largest >= size + base) refuse(largest, largest_at);
  if (zeros > 0 && base == 1) refuse(0, zero_at);
}

void Pairs::read(Scanner& text) {
  const int opening = text.peek();
  const bool has_brackets = is_opening(opening);
  if (has_brackets) {
    text.skip();
    skip_space(text);
  }
  const int row = extent.read(text);
  text.skip_any_of(has_brackets ? " \t\n" : " \t");
  if (is_one_of(text.peek(), ",;")) text.skip();
  text.skip_any_of(has_brackets ? " \t\n" : " \t");
  squares.push_back({row, extent.read(text)});
  if (!has_brackets) return;
  text.accept(",");
  expect(text, closing_for(opening));
}

std::vector<Square> Pairs::take(const Scanner& text, int size, int base) {
  extent.require_on_board(text, size, base);
  for (Square& square : squares) square = {square.row - base, square.column - base};
  return std::exchange(squares, {});
}

void require_few_blocked(const Scanner& text, Position where, std::size_t count) {
  if (count <= kMaxBlockedSquares) return;
  text.fail(where,
            fmt::format("the puzzle is past the limit of {} blocked squares", kMaxBlockedSquares));
}

}  // namespace nqueens::formats
