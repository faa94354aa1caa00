#include "formats/read/cells.hpp"

#include "board/formatted.hpp"
#include "formats/read/prose.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {

std::size_t Cells::squares_needed(char cell) const {
  const std::optional<Star> star = context_.options.star;
  if (cell == 'Q' || (cell == '*' && star == Star::queen)) return SIZE_MAX;
  if (cell == '.') return context_.keeps_blocked && star == Star::open ? kMaxBlockedSquares : 0;
  if (cell == '*' && star != Star::blocked) return 0;
  return context_.keeps_blocked ? kMaxBlockedSquares : 2 * size_;
}

void Cells::add_row(std::string_view cells, Position where) {
  if (rows_ == 0) start_ = where;
  if (std::ssize(cells) != size_ && !misshapen_) {
    misshapen_ = {where,
                  in_both("row {} has {} squares, not {}", "第 {} 行有 {} 个格子，应为 {} 个",
                          rows_ + context_.options.base.value_or(1), cells.size(), size_)};
  }
  for (int column = 0; column < std::ssize(cells); ++column) {
    const char cell = cells[column] == '1'                   ? 'Q'
                      : is_one_of(cells[column], kOpenCells) ? '.'
                                                             : cells[column];
    Symbol& own = symbol(cell);
    if (own.count++ == 0) own.first = where, seen_ += cell;
    if (own.squares.size() < squares_needed(cell)) own.squares.push_back({rows_, column});
  }
  ++rows_;
}

// On a board with no Q, the queen is the one letter or sign among the open squares.
char Cells::find_queen() {
  std::string marks = seen_;
  std::erase_if(marks, [&](char cell) { return cell == '.' || cell == '*'; });
  if (context_.is_puzzle || marks.empty() || contains(marks, "Q") ||
      context_.options.star == Star::queen)
    return 'Q';
  const Symbol& mark = symbol(marks[0]);
  if (marks.size() == 1 && seen_.size() == 2 && !is_one_of(marks[0], "#!") && !is_digit(marks[0]) &&
      std::abs(mark.count - size_) <= 1) {
    return marks[0];
  }
  if (seen_ == "xo" || seen_ == "ox") return symbol('x').count < symbol('o').count ? 'x' : 'o';
  if (has_only(marks, "#xo") &&
      (marks.size() > 1 || (seen_.size() > 1 && std::abs(mark.count - size_) <= 1))) {
    throw Mistake{mark.first,
                  Phrase{"this grid has no Q, so it is unclear which squares are queens",
                         "这个网格里没有 Q，看不出哪些格子是皇后"},
                  contains(marks, "#") ? "puzzle" : ""};
  }
  return 'Q';
}

void Cells::require_known_symbols(char queen) {
  std::string unknown = seen_;
  std::erase_if(unknown, [&](char cell) { return cell == queen || is_one_of(cell, ".Q#x*o"); });
  if (unknown.size() > 2 && !contains(seen_, ".")) throw Mistake{start_, kRegions};
  if (!unknown.empty()) {
    throw Mistake{symbol(unknown[0]).first,
                  unknown[0] == '!'
                      ? Phrase{"a number or symbol in this row is not a square: write Q, . or #",
                               "这一行有个数或符号不是格子：请写 Q、. 或 #"}
                      : in_both("'{}' is not a square: write Q, . or #",
                                "'{}' 不是格子：请写 Q、. 或 #", unknown[0])};
  }
  if (queen != 'o' && contains(seen_, "o") && contains(seen_, ".")) {
    throw Mistake{symbol('o').first,
                  Phrase{"'o' is unclear in a grid with other open squares: write Q, . or #",
                         "网格里已有别的空格符号，'o' 的含义不明：请写 Q、. 或 #"}};
  }
}

void Cells::block(char cell, ParsedBoard& board) {
  const Symbol& own = symbol(cell);
  if (own.count > 0 && !board.spelling.ends_with("squares"))
    board.spelling += " with blocked squares";
  if (!context_.keeps_blocked) return;
  if (context_.is_puzzle) require_few_blocked(own.first, board.blocked.size() + own.count);
  if (own.count > kMaxBlockedSquares) return;
  board.blocked.insert(board.blocked.end(), own.squares.begin(), own.squares.end());
}

void Cells::settle_stars(ParsedBoard& board) {
  const std::optional<Star> star = context_.options.star;
  const Symbol& stars = symbol('*');
  const bool has_blocked = has_any(seen_, "#x");
  // With no star at all, dots are blocked only if no queen shows that another style is in use.
  if (star == Star::open && !has_blocked && (stars.count > 0 || board.queens.empty()))
    block('.', board);
  if (stars.count == 0) return;
  if (star == Star::blocked) block('*', board);
  if (star == Star::queen) {
    board.queens.insert(board.queens.end(), stars.squares.begin(), stars.squares.end());
    board.spelling = "a grid with * for a queen";
  }
  // A board needs to know only that stars are not its queens; a puzzle, that nothing else is open.
  const bool is_settled = context_.is_puzzle
                              ? !has_any(seen_, ".o") && (has_blocked || !board.queens.empty())
                              : !board.queens.empty();
  if (!star && !is_settled)
    throw Mistake{stars.first,
                  Phrase{"'*' may be a blocked square, an open one or a queen",
                         "'*' 可能是禁放格、空格或皇后"},
                  "star"};
}

ParsedBoard Cells::finish() {
  const char queen = find_queen();
  require_known_symbols(queen);
  ParsedBoard board = {.size = size_, .queens = std::move(symbol(queen).squares), .is_drawn = true};
  board.spelling = queen == 'Q'
                       ? "a grid"
                       : formatted("a grid with {} for a queen",
                                   static_cast<char>(is_letter(queen) ? queen & ~0x20 : queen));
  settle_stars(board);
  for (const char cell : {'#', 'x'}) {
    if (cell != queen && queen != 'o') block(cell, board);
  }
  const auto marked = std::ssize(board.queens) + std::ssize(board.blocked);
  if (!context_.is_puzzle && marked == std::int64_t{size_} * size_) board.blocked.clear();
  if (!context_.is_puzzle && size_ > 5 && symbol('#').count == 4 * (size_ - 1) &&
      std::ssize(board.queens) == size_ - 2) {
    throw Mistake{start_, Phrase{"the # round this grid may be a frame or blocked squares",
                                 "网格四周的 # 可能是边框，也可能是禁放格"}};
  }
  board.misshapen = misshapen_;
  if (rows_ != size_ && !misshapen_) {
    board.misshapen = {
        start_, in_both("the grid has {} columns, but {} row{}", "网格有 {} 列，却有 {} 行", size_,
                        rows_, rows_ == 1 ? "" : "s")};
  }
  return board;
}

}  // namespace nqueens::formats
