
#include "board/formatted.hpp"
#include "formats/read/grid.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

// Returns the number of squares in the rank.
int read_rank(std::string_view rank, int row, Position where, bool is_puzzle, ParsedBoard& board) {
  std::int64_t column = 0;
  for (std::size_t i = 0; i < rank.size();) {
    const Square square = {row, static_cast<int>(column)};
    std::int64_t squares = is_digit(rank[i]) ? 0 : 1;
    if (squares == 0) {
      for (; is_digit(at(rank, i)) && squares <= kMaxSize; ++i)
        squares = squares * 10 + (rank[i] - '0');
    } else if (const char cell = cell_for(rank[i++]); cell == 0) {
      throw Mistake{
          {where.line, where.column + std::int64_t(i) - 1},
          in_both("'{}' is another piece than a queen", "'{}' 是皇后以外的棋子", rank[i - 1])};
    } else if (cell == 'Q') {
      board.queens.push_back(square);
    } else if (cell != '.' && is_puzzle) {
      require_few_blocked(where, board.blocked.size() + 1);
      board.blocked.push_back(square);
    }
    column += squares;
    if (column > kMaxSize)
      throw Mistake{where, in_both("this row is past the limit of N = {}",
                                   "这一行超过了上限 N = {}", kMaxSize)};
  }
  return static_cast<int>(column);
}

}  // namespace

ParsedBoard read_fen(Items& items, const Context& context) {
  ParsedBoard board = {.spelling = "FEN"};
  const Position start = items.peek().at;
  int rows = 0;
  for (bool has_more = true; has_more;) {
    const Item piece = items.take();
    has_more = piece.text.ends_with('/') && !piece.ends_line && items.peek().kind == Item::fen;
    for (std::size_t first = 0; first < piece.text.size(); ++rows) {
      const std::string_view rank =
          std::string_view(piece.text).substr(first, piece.text.find('/', first) - first);
      const Position where = {piece.at.line, piece.at.column + std::int64_t(first)};
      const int width = read_rank(rank, rows, where, context.is_puzzle, board);
      if (rows == 0) board.size = width;
      if (width != board.size && !board.misshapen) {
        board.misshapen = {where,
                           in_both("this row has {} squares, but the first has {}",
                                   "这一行有 {} 个格子，而第一行有 {} 个", width, board.size)};
      }
      first += rank.size() + 1;
    }
  }
  if (rows != board.size && !board.misshapen) {
    board.misshapen = {start, in_both("the board has {} columns, but {} rows",
                                      "棋盘有 {} 列，却有 {} 行", board.size, rows)};
  }
  return board;
}

}  // namespace nqueens::formats
