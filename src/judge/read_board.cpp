#include "judge/read_board.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <nqueens/check.hpp>

#include "board/quote.hpp"
#include "board/wording.hpp"
#include "formats/text.hpp"
#include "judge/difference.hpp"

namespace nqueens::judging {
namespace {

Difference wrong_board(std::int64_t line, std::string reason) {
  return {Judgement::Kind::wrong_board, line, std::move(reason)};
}

// The rows of the grid that comes next, if its end is plain to see. Rows that stand alone, and
// grids that run into each other, are a matter of spacing.
std::optional<int> height_of(Answer ahead, const Layout& layout, std::uint64_t number, int size) {
  const auto is_at_square = [&] { return formats::is_one_of(ahead.peek(), layout.squares); };
  for (int rows = 1; rows < 2 * size && is_at_square(); ++rows) {
    const std::int64_t line = ahead.line();
    while (ahead.line() == line && is_at_square()) ahead.skip(1);
    if (layout.between_rows.ends_with('\n')) {
      if (rows > 1 && ahead.line() > line + 1) return rows;
      if (rows > size && ahead.at_end()) return rows;
      if (!layout.before.empty() && ahead.accept(layout.heading(number + 1))) return rows;
      if (ahead.line() != line + 1) break;
    } else {
      if (ahead.accept(layout.after)) return rows;
      if (!ahead.accept(layout.between_rows)) break;
    }
  }
  return std::nullopt;
}

// So that a short grid is not filled up with rows of the next.
void check_height(const Answer& answer, const Layout& layout, std::uint64_t number, int size,
                  Language language) {
  const int height = height_of(answer, layout, number, size).value_or(size);
  if (height == size) return;
  throw wrong_board(answer.line(), say(language, "its height is {}, not {}",
                                       "棋盘有 {} 行，应为 {} 行", height, size));
}

Board read_grid(Answer& answer, const Layout& layout, int size, Language language) {
  Board board = {size};
  for (int row = 0; row < size; ++row) {
    if (row > 0) expect(answer, layout.between_rows, language);
    const std::int64_t line = answer.line();
    const auto is_in_row = [&] { return !answer.at_end() && answer.line() == line; };
    std::int64_t length = 0;
    for (; is_in_row() && formats::is_one_of(answer.peek(), layout.squares); ++length) {
      if (answer.peek() == layout.squares[1] && length < size) {
        board.queens.push_back({row, static_cast<int>(length)});
      }
      answer.skip(1);
    }
    if (length == size) continue;
    if (length == 0 || (is_in_row() && !formats::is_one_of(answer.peek(), layout.between_rows))) {
      throw unexpected(answer,
                       say(language, "row {} of a board, in '{}' and '{}'",
                           "棋盘的第 {} 行，由 '{}' 和 '{}' 组成", row + layout.base,
                           layout.squares[0], layout.squares[1]),
                       language);
    }
    throw wrong_board(
        line, say(language, "row {} has a length of {}, not {}", "第 {} 行有 {} 个格子，应为 {} 个",
                  row + layout.base, length, size));
  }
  return board;
}

struct Number {
  std::string_view word;
  std::int64_t line;
};

// Below a size of 10, a board's numbers may run together. Two digits are rather one number.
bool is_run_together(const Answer& answer, std::size_t size) {
  const std::string_view word = answer.word();
  return size < 10 && (word.size() > 2 || word.size() == size) && answer.is_at_lone_word() &&
         std::ranges::all_of(word, formats::is_digit);
}

// One number too many is a slip in this board, and more are the next board.
bool has_one_more_on(std::int64_t line, const Answer& answer) {
  return answer.line() == line && answer.is_at_lone_word();
}

// The numbers of one line; or if it has only one, of as many lines as a board has rows.
std::vector<Number> read_numbers(Answer& answer, std::size_t size, Language language) {
  std::vector<Number> numbers;
  const std::int64_t line = answer.line();
  if (is_run_together(answer, size)) {
    const std::string_view word = answer.word();
    for (std::size_t i = 0; i < std::min(word.size(), size + 1); ++i) {
      numbers.push_back({word.substr(i, 1), line});
    }
    answer.skip(word.size());
    return numbers;
  }
  const auto take_word = [&] {
    if (!is_number(answer.word())) {
      throw unexpected(answer, say(language, "a board of {} numbers", "由 {} 个数表示的棋盘", size),
                       language);
    }
    numbers.push_back({answer.word(), answer.line()});
    answer.skip(numbers.back().word.size());
  };
  do {
    take_word();
  } while (!answer.at_end() && answer.line() == line && numbers.size() < size);
  if (has_one_more_on(line, answer)) take_word();
  if (numbers.size() > 1) return numbers;
  while (numbers.size() < size && answer.is_at_lone_word()) take_word();
  return numbers;
}

Board read_places(Answer& answer, const Layout& layout, int size, Language language) {
  const std::vector<Number> numbers = read_numbers(answer, size, language);
  const std::int64_t first_line = numbers.front().line;
  if (std::ssize(numbers) > size) {
    throw wrong_board(first_line,
                      say(language, "it has more than {} numbers", "这一行的数多于 {} 个", size));
  }
  if (std::ssize(numbers) < size) {
    throw wrong_board(first_line, say(language, "it ends after {} of {} numbers",
                                      "只有 {} 个数，应为 {} 个", numbers.size(), size));
  }
  Board board = {size};
  for (int i = 0; i < size; ++i) {
    const auto [word, line] = numbers[i];
    int place = 0;  // Stays so if the number is too large.
    std::from_chars(word.data(), word.data() + word.size(), place);
    if (place < 1 || place > size) {
      throw wrong_board(line, say(language, "it has {}, but the numbers go from 1 to {}",
                                  "出现了 {}，而编号应从 1 到 {}", quote(word), size));
    }
    board.queens.push_back(layout.oriented(Square{i, place - 1}));
  }
  return board;
}

Sequence read_checked(Answer& answer, const Layout& layout, std::uint64_t number,
                      const Puzzle& puzzle, Language language) {
  const std::int64_t line = answer.line();
  expect(answer, layout.heading(number), language);
  if (!layout.squares.empty()) check_height(answer, layout, number, puzzle.size, language);
  const Board board =
      (layout.squares.empty() ? read_places : read_grid)(answer, layout, puzzle.size, language);
  expect(answer, layout.after, language);
  const auto faults =
      find_faults(board, puzzle, {.base = layout.base, .most_faults = 1, .language = language});
  if (!faults.empty()) {
    Difference difference = wrong_board(line, faults.front());
    difference.board = {board, puzzle, layout.base};
    throw std::move(difference);
  }
  Sequence sequence(puzzle.size);
  for (const Square queen : board.queens) {
    const auto [index, place] = layout.oriented(queen);
    sequence[index] = place;
  }
  return sequence;
}

}  // namespace

Sequence read_solution(Answer& answer, const Layout& layout, std::uint64_t number,
                       const Puzzle& puzzle, Language language) {
  try {
    return read_checked(answer, layout, number, puzzle, language);
  } catch (Difference& difference) {
    // Where boards share a line, that does not tell which is meant.
    if (difference.kind == Judgement::Kind::wrong_board && !layout.after.ends_with('\n')) {
      difference.reason =
          say(language, "in board {}, {}", "第 {} 个棋盘中，{}", number, difference.reason);
    }
    throw;
  }
}

}  // namespace nqueens::judging
