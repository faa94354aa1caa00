
#include <algorithm>

#include <nqueens/check.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "formats/read/parsed_board.hpp"

namespace nqueens::formats {
namespace {

bool is_solution(std::span<const int> columns) {
  const Solution board(std::vector(columns.begin(), columns.end()));
  return find_faults(board, {board.size()}, {.most_faults = 1}).empty();
}

bool starts_with_size(const Item& list, const Context& context) {
  const int size = list.count() - 1;
  const Extent& extent = list.extent;
  if (list.bracket != 0 || size < 1 || list.values[0] != size || context.size() == list.count())
    return false;
  if (context.size() == size) return true;
  if (extent.largest > size) return false;
  if (context.previous_size == list.count() && !context.previous_had_size) return false;
  const std::optional<int> base = context.options.base;
  if (extent.zeros == 0 && base != 0) return true;
  if (context.heading == list.count()) return false;
  if (base == 1 || extent.zeros > 1 || extent.least < 0 ||
      std::ranges::count(list.values, size) > 1) {
    return base != 0;
  }
  if (context.previous_size == size) return true;
  // From 0, the size looks just like a queen in the corner. That matters if it is the only fault.
  if (is_solution(std::span(list.values).subspan(1)) && !is_solution(list.values)) {
    throw Mistake{
        list.at, in_both("{} may be the size or a column", "{} 可能是棋盘大小，也可能是列号", size),
        "size"};
  }
  return false;
}

int base_of_columns(const Item& list, const Context& context) {
  const Extent& extent = list.extent;
  if (context.options.base) return *context.options.base;
  if (extent.least < 0 && extent.zeros > 0) return 0;
  const bool is_open = extent.least < 0 ? extent.largest > 0 : extent.zeros == 1;
  if (!is_open || extent.largest == list.count()) return 1;
  if (!context.is_puzzle) return extent.least < 0 ? 1 : 0;
  if (extent.least < 0)
    throw Mistake{list.at,
                  Phrase{"these columns may count from 0 or from 1",
                         "这些列号可能从 0 数起，也可能从 1 数起"},
                  "base"};
  throw Mistake{extent.least_at,
                Phrase{"0 may be the first column or an empty row", "0 可能指第一列，也可能指空行"},
                "base"};
}

// A number above the squares is their board's size, unless it counts them.
std::optional<int> stated_size(const Context& context, int squares) {
  return context.size() || context.heading == squares ? context.size() : context.heading;
}

}  // namespace

std::optional<Mistake> find_off_board(const Extent& extent, int size, int base) {
  const auto off = [&](int index, Position where) {
    if (index > kMaxSize)
      return Mistake{
          where, in_both("this number is past the limit of {}", "这个数超过了上限 {}", kMaxSize)};
    return Mistake{where, in_both("{} is off a board of size {}, counting from {}",
                                  "从 {2} 数起，{0} 在大小为 {1} 的棋盘之外", index, size, base)};
  };
  if (extent.largest >= size + base) return off(extent.largest, extent.largest_at);
  if (extent.least < base) return off(extent.least, extent.least_at);
  return std::nullopt;
}

void require_few_blocked(Position where, std::size_t count) {
  if (count <= kMaxBlockedSquares) return;
  throw Mistake{where, in_both("the puzzle is past the limit of {} blocked squares",
                               "禁放格超过了上限 {} 个", kMaxBlockedSquares)};
}

ParsedBoard interpret_columns(Item list, const Context& context) {
  if (list.values.size() > kMaxSize + 1U)
    throw Mistake{list.at, in_both("this list is past the limit of N = {}",
                                   "这个列表超过了上限 N = {}", kMaxSize)};
  const bool is_digits = list.bracket == 'd';
  const bool has_size = starts_with_size(list, context);
  Extent& extent = list.extent;
  if (has_size) {
    list.values.erase(list.values.begin());
    if (extent.largest == list.count()) extent.largest = std::ranges::max(list.values);
  }
  const int base = base_of_columns(list, context);
  const bool has_empty_rows = extent.least < base && extent.least >= kEmptyRow;
  ParsedBoard board = {.size = list.count(), .starts_with_size = has_size};
  board.spelling = formatted("{}{} from {}{}", has_size ? "the size, then " : "",
                             is_digits ? "digits" : "columns", base,
                             !has_empty_rows     ? ""
                             : extent.least == 0 ? " with 0 for an empty row"
                                                 : " with empty rows");
  if (has_empty_rows) extent.least = base;
  board.misshapen = find_off_board(extent, board.size, base);
  const int size = context.size().value_or(context.heading.value_or(0));
  if (board.misshapen && board.size < size && !find_off_board(extent, size, base)) {
    board.misshapen = {list.at, in_both("the list has {} columns, not {}",
                                        "列表有 {} 个列号，应为 {} 个", board.size, size)};
    board.size = size;
  }
  if (board.misshapen && board.size == list.count() &&
      2 * std::ranges::count_if(list.values, [&](int value) {
        return value > board.size || value < 0;
      }) > board.size + 1) {
    throw Fragment{{list.at,
                    in_both("most of these {} numbers cannot be columns of a board of that size",
                            "这 {} 个数大多不可能是这种大小的棋盘的列号", board.size),
                    "size"}};
  }
  if (board.size == 0 && context.previous_size > 0)
    board.misshapen = {list.at, Phrase{"this list is empty", "这个列表是空的"}};
  if (board.misshapen) return board;
  for (int& value : list.values) value -= base;
  if (!has_empty_rows) board.columns = std::move(list.values);
  for (int row = 0; has_empty_rows && row < board.size; ++row) {
    if (list.values[row] >= 0) board.queens.push_back({row, list.values[row]});
  }
  return board;
}

ParsedBoard interpret_squares(Item squares, const Context& context) {
  const Extent& extent = squares.extent;
  const int count = squares.count() / 2;
  const bool is_chess = squares.kind == Item::chess;
  const std::optional<int> stated = stated_size(context, count);
  const int base = is_chess ? 1 : context.options.base.value_or(extent.zeros > 0 ? 0 : 1);
  ParsedBoard board = {.size = stated.value_or(std::min(extent.largest - base, kMaxSize - 1) + 1)};
  board.base = base;
  board.spelling =
      is_chess ? "chess squares"
               : formatted("{} from {}",
                           squares.label->link == '(' && squares.kind == Item::numbers ? "facts"
                           : squares.is_swapped ? "(column, row) pairs"
                                                : "(row, column) pairs",
                           base);
  board.misshapen = find_off_board(extent, board.size, base);
  if (board.misshapen && extent.largest > kMaxSize) throw Mistake(*board.misshapen);
  if (board.misshapen && is_chess)
    board.misshapen->message = in_both("{} is off a board of size {}", "{} 在大小为 {} 的棋盘之外",
                                       quote(squares.text), board.size);
  if (!is_chess && !context.options.base && extent.zeros == 0 && stated &&
      extent.largest < *stated && count < *stated) {
    board.misshapen = {squares.at,
                       context.is_puzzle
                           ? Phrase{"these squares may count from 0 or from 1",
                                    "这些格子可能从 0 数起，也可能从 1 数起"}
                           : in_both("only {} of the {} queens are here",
                                     "应有 {1} 个皇后，这里只有 {0} 个", count, *stated),
                       "base"};
  }
  if (!stated && context.is_puzzle && count < board.size) {
    throw Mistake{squares.at,
                  Phrase{"these squares do not say the board's size", "从这些格子看不出棋盘的大小"},
                  "size"};
  }
  if (board.misshapen) return board;
  board.queens.reserve(count);
  for (int i = 0; i < count; ++i) {
    Square square = {squares.values[2 * i] - base, squares.values[2 * i + 1] - base};
    if (squares.is_swapped) std::swap(square.row, square.column);
    if (is_chess) square.row = board.size - 1 - square.row;
    board.queens.push_back(square);
  }
  return board;
}

}  // namespace nqueens::formats
