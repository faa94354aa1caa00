#include "formats/pairs.hpp"

#include <fmt/core.h>

#include "board/quote.hpp"
#include "formats/lines.hpp"

namespace nqueens::formats {
namespace {

// Calls `read_item` while `starts_item` holds for the text ahead. Outside brackets, a board ends at
// a blank line, and with any line that has several queens and no comma at its end.
template <typename ReadItem, typename StartsItem>
void read_queens(const Context& context, ReadItem read_item, StartsItem starts_item) {
  Scanner& text = context.text;
  const bool lines_matter = !context.is_puzzle && context.open_brackets.empty();
  int on_line = 0;
  do {
    read_item();
    ++on_line;
    text.skip_any_of(" \t");
    const bool has_comma = text.peek() == ',';
    text.skip_any_of(" \t,;.");
    skip_comment(text);
    if (!text.at_line_end()) continue;
    if (lines_matter && on_line > 1 && !has_comma) return;
    on_line = 0;
    text.accept("\n");
    text.skip_any_of(" \t");
    if (lines_matter && text.at_line_end()) return;
    skip_space(text);
  } while (starts_item(on_line == 0));
}

// A number above the list is its size, unless it counts the queens.
std::optional<int> stated_size(const Context& context, std::size_t queens) {
  if (context.size() || context.heading == static_cast<int>(queens)) return context.size();
  return context.heading;
}

// Without a stated size, the board is the least that holds the queens.
int size_for(const Context& context, std::size_t queens, int least, Position start) {
  if (const auto size = stated_size(context, queens)) return *size;
  if (context.is_puzzle && queens < static_cast<std::size_t>(least)) {
    context.text.fail(start, "these squares do not say the board's size: give N or --size");
  }
  return std::min(least, kMaxSize);
}

int base_for(const Context& context, const Pairs& pairs, Position start) {
  if (context.is_puzzle && context.open_brackets.starts_with('{') && context.declared_size) {
    return 0;  // As the blocked squares of a JSON puzzle do.
  }
  if (context.options.base) return *context.options.base;
  if (pairs.extent.zeros > 0) return 0;
  const std::optional<int> size = stated_size(context, pairs.squares.size());
  if (size && pairs.extent.largest < *size && static_cast<int>(pairs.squares.size()) < *size) {
    context.text.fail(start, "these squares may count from 0 or from 1: give --base 0 or --base 1");
  }
  return 1;
}

}  // namespace

ParsedBoard place_pairs(const Context& context, Pairs pairs, Position start,
                        std::string_view spelling) {
  const int base = base_for(context, pairs, start);
  const int size = size_for(context, pairs.squares.size(), pairs.extent.largest + 1 - base, start);
  return {.size = size,
          .queens = pairs.take(context.text, size, base),
          .spelling = fmt::format("{} from {}", spelling, base)};
}

ParsedBoard read_pairs(Context& context) {
  Scanner& text = context.text;
  const Position start = text.position();
  if (context.is_puzzle && (contains(context.title, "block") || contains(context.title, "hole"))) {
    text.fail("a bare list gives queens; write blocked squares as blocks = [[ROW, COL], ...]");
  }
  const bool has_brackets = is_opening(text.peek());
  Pairs pairs;
  read_queens(
      context, [&] { pairs.read(text); },
      [&](bool starts_line) {
        if (has_brackets) return is_opening(text.peek());
        if (!starts_line) return true;
        const std::string_view line = without_comment(peek_head(text));
        return count_numbers(line) == 2 || starts_with_bare_pairs(line);
      });
  const std::size_t row_word = context.title.find("row");
  const bool is_swapped = row_word != std::string::npos && context.title.find("col") < row_word;
  if (!is_swapped) return place_pairs(context, std::move(pairs), start, "(row, column) pairs");
  for (Square& square : pairs.squares) std::swap(square.row, square.column);
  return place_pairs(context, std::move(pairs), start, "(column, row) pairs");
}

ParsedBoard read_chess_squares(Context& context) {
  Scanner& text = context.text;
  const Position start = text.position();
  ParsedBoard board = {.spelling = "chess squares"};
  int least = 0;
  Position furthest_at;
  std::string furthest;
  const auto read_square = [&] {
    text.skip_any_of("\"'");
    const Position where = text.position();
    const std::string name(text.peek_word(",;\"'])}."));
    if (!starts_with_chess_square(name)) text.fail_expecting("a square like b4");
    if (is_letter(name[1])) text.skip();
    const int file = (text.peek() | 0x20) - 'a';
    text.skip();
    const int rank = read_number(text);
    if (rank == 0) text.fail(where, fmt::format("{} is off the board", quote(name)));
    text.skip_any_of("\"'");
    board.queens.push_back({rank, file});
    if (std::max(rank, file + 1) <= least) return;
    least = std::max(rank, file + 1);
    furthest_at = where;
    furthest = name;
  };
  read_queens(context, read_square, [&](bool starts_line) {
    return starts_line ? starts_with_chess_square(peek_head(text)) : !is_closing(text.peek());
  });
  board.size = size_for(context, board.queens.size(), least, start);
  if (least > board.size) {
    text.fail(furthest_at,
              fmt::format("{} is off a board of size {}", quote(furthest), board.size));
  }
  for (Square& queen : board.queens) queen.row = board.size - queen.row;
  return board;
}

}  // namespace nqueens::formats
