#include "verify/check.hpp"

#include <algorithm>

#include <nqueens/check.hpp>
#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "board/validate.hpp"
#include "board/wording.hpp"
#include "verify/clashes.hpp"

namespace nqueens {
namespace {

// Puts faults into words, up to a limit.
class Faults {
 public:
  explicit Faults(const CheckOptions& options)
      : base_(options.base), most_(options.most_faults), language_(options.language) {
    validate_base(base_);
    if (options.most_faults < 1) throw InputError("most_faults must be at least 1");
  }

  [[nodiscard]] std::size_t room() const { return most_ - phrases_.size(); }
  std::vector<std::string> take() { return std::move(phrases_); }

  void wrong_size(int size, int wanted) {
    add("the board's size is {}, not {}", "棋盘的大小是 {}，应为 {}", size, wanted);
  }

  void clash(const Clash& clash, Phrase queens = {"queens", "皇后"}) {
    const auto [a, b] = clash;
    if (a == b) return add("two queens stand on {}", "{} 上有两个皇后", name(a));
    const std::string line = a.row == b.row ? say(language_, "row {}", "第 {} 行", a.row + base_)
                             : a.column == b.column
                                 ? say(language_, "column {}", "第 {} 列", a.column + base_)
                                 : say(language_, "a diagonal", "一条对角线上");
    add("the {} at {} and {} share {}", "{1} 和 {2} 的{0}同在{3}", queens.in(language_), name(a),
        name(b), line);
  }

  void empty_rows(int first, int last) {
    if (first == last) return add("row {} is empty", "第 {} 行没有皇后", first + base_);
    add("rows {} to {} are empty", "第 {} 至 {} 行没有皇后", first + base_, last + base_);
  }

  void moved(Square given, Square to) {
    add("the given queen at {} was moved to {}", "给定的皇后从 {} 移到了 {}", name(given),
        name(to));
  }
  void missing(Square given) {
    add("the given queen at {} is missing", "缺少 {} 处给定的皇后", name(given));
  }

  void blocked(Square square, Phrase queen = {"queen", "皇后"}) {
    add("the {} at {} is on a blocked square", "{1} 的{0}在禁放的格子上", queen.in(language_),
        name(square));
  }

 private:
  [[nodiscard]] std::string name(Square square) const {
    return formatted("({},{})", square.row + base_, square.column + base_);
  }

  template <typename... Values>
  void add(fmt::format_string<const Values&...> english,
           fmt::format_string<const Values&...> chinese, const Values&... values) {
    if (room() > 0) phrases_.push_back(say(language_, english, chinese, values...));
  }

  int base_;
  std::size_t most_;
  Language language_;
  std::vector<std::string> phrases_;
};

// `queens` are in reading order, here and below.
void find_empty_rows(std::span<const Square> queens, int size, Faults& faults) {
  int next_row = 0;
  for (const Square queen : queens) {
    if (queen.row > next_row) faults.empty_rows(next_row, queen.row - 1);
    next_row = queen.row + 1;
  }
  if (next_row < size) faults.empty_rows(next_row, size - 1);
}

void find_broken_terms(std::span<const Square> queens, const Puzzle& puzzle, Faults& faults) {
  for (const Square given : puzzle.queens) {
    if (std::ranges::binary_search(queens, given)) continue;
    const auto in_row = std::ranges::lower_bound(queens, Square{given.row, 0});
    if (in_row != queens.end() && in_row->row == given.row) {
      faults.moved(given, *in_row);
    } else {
      faults.missing(given);
    }
  }
  std::vector<Square> used;
  for (const Square square : puzzle.blocked) {
    if (std::ranges::binary_search(queens, square)) used.push_back(square);
  }
  for (const Square square : in_reading_order(used)) faults.blocked(square);
}

void find_broken_terms(const Solution& board, const Puzzle& puzzle, Faults& faults) {
  for (const Square given : puzzle.queens) {
    if (board[given.row] != given.column) faults.moved(given, {given.row, board[given.row]});
  }
  std::vector<Square> used;
  for (const Square square : puzzle.blocked) {
    if (board[square.row] == square.column) used.push_back(square);
  }
  for (const Square square : in_reading_order(used)) faults.blocked(square);
}

std::vector<std::string> faults_of(const Solution& board, const Puzzle& puzzle,
                                   const CheckOptions& options, const parallel::StopCheck& stop) {
  validate(puzzle);
  Faults faults(options);
  if (board.size() != puzzle.size) {
    faults.wrong_size(board.size(), puzzle.size);
    return faults.take();
  }
  for (const Clash& clash : verify::first_clashes(board, faults.room(), stop)) faults.clash(clash);
  find_broken_terms(board, puzzle, faults);
  return faults.take();
}

}  // namespace

std::vector<std::string> find_faults(const Board& board, const Puzzle& puzzle,
                                     const CheckOptions& options) {
  validate(board);
  validate(puzzle);
  Faults faults(options);
  if (board.size != puzzle.size) {
    faults.wrong_size(board.size, puzzle.size);
    return faults.take();
  }
  for (const Clash& clash : verify::first_clashes(board, faults.room())) faults.clash(clash);
  const std::vector<Square> queens = in_reading_order(board.queens);
  find_empty_rows(queens, board.size, faults);
  find_broken_terms(queens, puzzle, faults);
  return faults.take();
}

std::vector<std::string> find_faults(const Solution& board, const Puzzle& puzzle,
                                     const CheckOptions& options) {
  return faults_of(board, puzzle, options, {});
}

void verify::require_solution(const Solution& board, const Puzzle& puzzle,
                              const parallel::StopCheck& stop) {
  const std::vector<std::string> faults = faults_of(board, puzzle, {}, stop);
  if (!faults.empty()) throw SystemError("the solver's board failed its check: " + faults.front());
}

std::optional<std::string> find_contradiction(const Puzzle& puzzle, int base, Language language) {
  validate(puzzle);
  Faults faults({.base = base, .most_faults = 1, .language = language});
  const Board given = {puzzle.size, in_reading_order(puzzle.queens)};
  for (const Clash& clash : verify::first_clashes(given, 1)) {
    faults.clash(clash, {"given queens", "给定皇后"});
  }
  for (const Square square : puzzle.blocked) {
    if (!std::ranges::binary_search(given.queens, square)) continue;
    faults.blocked(square, {"given queen", "给定皇后"});
  }
  if (faults.room() > 0) return std::nullopt;
  return faults.take().front();
}

}  // namespace nqueens
