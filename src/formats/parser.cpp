#include "formats/parser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <nqueens/error.hpp>

#include "board/validate.hpp"

namespace nqueens::formats {
namespace {

constexpr std::size_t kDeepestList = 16;
// A list with a four-digit number has at least this many lines. Boards of single digits have fewer.
constexpr int kLongList = 1000;

bool is_lone_number(std::string_view line) { return count_numbers(without_comment(line)) == 1; }

bool is_permutation_of_digits(std::string digits) {
  std::ranges::sort(digits);
  return std::string_view("0123456789").starts_with(digits) ||
         std::string_view("123456789").starts_with(digits);
}

}  // namespace

Parser::Parser(Source source, std::string name, const ReadOptions& options, bool is_puzzle)
    : text_(std::move(source), std::move(name)),
      context_{.text = text_, .options = options, .is_puzzle = is_puzzle},
      model_(context_) {
  validate(Board{options.size.value_or(0)});
  validate_base(options.base.value_or(1));
  if (options.diagonals.value_or(0) < 0) throw InputError("diagonals must be at least 0");
}

std::optional<ParsedBoard> Parser::next_board() {
  std::optional<ParsedBoard> board = next();
  if (board || boards_ > 0 || says_none_) return board;
  if (context_.title.empty()) text_.fail("expected a board, but the text ends");
  text_.fail(title_at_, "expected a board, but found only words");
}

Puzzle Parser::whole_puzzle() {
  std::optional<ParsedBoard> board = next();
  if (const auto second = board ? next() : std::nullopt) {
    text_.fail(second->start, "a second board starts here, but a puzzle file holds one");
  }
  model_.settle_size();
  if (!board && !context_.declared_size && !context_.heading &&
      !(context_.size() && model_.has_squares())) {
    text_.fail(context_.title.empty() ? text_.position() : title_at_,
               model_.has_squares() ? "the puzzle's size is missing: give N or --size"
                                    : "expected a puzzle");
  }
  if (!board) {
    board = {.size = context_.heading ? *context_.heading : *context_.size(), .start = heading_at_};
  }
  if (context_.size() && context_.size() != board->size) {
    text_.fail(board->start, fmt::format("the size is {} here, but was given as {}", board->size,
                                         *context_.size()));
  }
  Puzzle puzzle = {board->size, std::move(board->queens), std::move(board->blocked)};
  for (int row = 0; const int column : board->columns) puzzle.queens.push_back({row++, column});
  model_.add_to(puzzle);
  return puzzle;
}

std::optional<ParsedBoard> Parser::next() {
  while (skip_to_item()) {
    const Kind kind = classify(context_);
    // A grid's first fields may be empty.
    if (kind != Kind::grid) text_.skip_any_of(" \t");
    const Position start = text_.position();
    std::optional<ParsedBoard> board = read(kind);
    if (!board) continue;
    board->start = start;
    admit(*board);
    return board;
  }
  require_promise_kept();
  return std::nullopt;
}

// Passes blank lines, and the commas and brackets between items. False at the end of the text.
bool Parser::skip_to_item() {
  std::string& brackets = context_.open_brackets;
  while (true) {
    std::size_t blanks = 0;
    while (blanks < kLongestRow && is_blank(text_.peek(blanks))) ++blanks;
    const int c = text_.peek(blanks);
    const bool is_inside = !brackets.empty() || text_.position().column > 1;
    if (c == Scanner::kEnd) {
      if (brackets.empty()) return false;
      expect(text_, closing_for(brackets.back()));
    } else if (c == '\n' || is_blank(c) || (is_inside && is_one_of(c, ",;"))) {
      text_.skip(blanks + 1);
    } else if (is_closing(c) && !brackets.empty()) {
      expect(text_, closing_for(brackets.back()));
      brackets.pop_back();
      text_.accept(".");
    } else {
      // Leading spaces say nothing, and may be too many to see past. Leading tabs may be fields.
      text_.skip_any_of(is_inside ? " \t" : " ");
      return true;
    }
  }
}

std::optional<ParsedBoard> Parser::read(Kind kind) {
  switch (kind) {
    case Kind::no_solution:
      says_none_ = true;
      [[fallthrough]];
    case Kind::filler:
      if (!skip_comment(text_)) text_.skip_rest_of_line();
      return std::nullopt;
    case Kind::title:
      read_title();
      return std::nullopt;
    case Kind::label:
      read_label();
      return std::nullopt;
    case Kind::assignment:
      read_assignment();
      return std::nullopt;
    case Kind::opening:
      if (context_.open_brackets.size() == kDeepestList) text_.fail("lists are nested too deeply");
      context_.open_brackets += static_cast<char>(text_.peek());
      text_.skip();
      return std::nullopt;
    case Kind::facts:
      has_statements_ = true;
      return model_.read_facts();
    case Kind::empty_list:
      return read_empty_list();
    case Kind::lone_number:
      return read_lone_number();
    case Kind::grid:
      return read_grid(context_);
    case Kind::listed_grid:
      return read_listed_grid(context_);
    case Kind::fen:
      return read_fen(context_);
    case Kind::columns:
      return read_columns(context_);
    case Kind::pairs:
      return read_pairs(context_);
    case Kind::chess_squares:
      return read_chess_squares(context_);
  }
  return std::nullopt;
}

void Parser::read_assignment() {
  const std::optional<Assignment> assignment = assignment_at(peek_head(text_));
  if (!assignment) text_.fail_expecting("a statement");
  has_statements_ = true;
  model_.read_assignment(*assignment);
  if (!text_.accept("array1d(")) return;
  // MiniZinc may wrap a list with its range: `array1d(1..8, [...])`.
  text_.skip_any_of("0123456789. ");
  expect(text_, ',');
  context_.open_brackets += '(';
}

void Parser::read_title() {
  // Among a puzzle's statements, words are one that is misspelt or cut short.
  if (context_.is_puzzle && has_statements_) text_.fail_expecting("a statement or a comment");
  title_at_ = text_.position();
  context_.title = lower_case(peek_head(text_));
  text_.skip_rest_of_line();
}

void Parser::read_label() {
  const std::string_view line = peek_head(text_);
  const std::size_t digits = line.find_first_not_of("#0123456789");
  text_.skip((digits > 0 && is_one_of(line[digits], ":).") ? digits : line.find(':')) + 1);
}

// In a list of boards, it is the board of size 0. Anywhere else it is a list of none.
std::optional<ParsedBoard> Parser::read_empty_list() {
  read_list(text_, [this] { text_.fail_expecting("a closing bracket"); });
  if (context_.is_in_list()) return ParsedBoard{.spelling = "a grid"};
  says_none_ = true;
  return std::nullopt;
}

// It may be a whole board, the first row of one, the size, or the number of boards.
std::optional<ParsedBoard> Parser::read_lone_number() {
  const std::string digits(trimmed(without_comment(peek_head(text_)), " \t,;\"'"));
  const std::string next = peek_next_line(text_);
  if (lines_run_together_ == 0 && digits.size() >= 4 && has_only(digits, "0123456789")) {
    const int lines = count_lines(text_, kLongList, is_lone_number);
    const bool may_be_size = lines == 1 && (context_.is_puzzle || !next.empty());
    if (lines < kLongList && (!may_be_size || is_permutation_of_digits(digits))) {
      lines_run_together_ = lines;
    }
  }
  if (lines_run_together_ > 0) {
    --lines_run_together_;
    return read_columns_together(context_);
  }
  const bool next_is_row = count_numbers(next) == 1 && next.size() >= 3 && is_binary(next) &&
                           std::to_string(next.size()) == digits;
  if (count_numbers(next) == 1 && !next_is_row) return read_columns_down(context_);

  const bool is_last = next.empty() || has_word(next);
  if (!context_.is_puzzle && is_last && (digits == "1" || (digits == "0" && boards_ == 0))) {
    return read_columns_down(context_);
  }
  if (context_.heading) text_.fail(heading_at_, "no board follows this number");
  heading_at_ = text_.position();
  context_.heading = read_number(text_);
  text_.skip_rest_of_line();
  return std::nullopt;
}

void Parser::admit(const ParsedBoard& board) {
  if (context_.declared_size && context_.declared_size != board.size) {
    text_.fail(board.start, fmt::format("the size is {} here, but was given as {}", board.size,
                                        *context_.declared_size));
  }
  const std::optional<int> heading = std::exchange(context_.heading, std::nullopt);
  const bool counts_queens =
      contains(board.spelling, "pairs") && heading == static_cast<int>(board.queens.size());
  if (heading && heading != board.size && !counts_queens &&
      (boards_ == 0 || heading != boards_ + 1)) {
    require_promise_kept();
    if (heading != 1) promise_ = {boards_ + *heading, heading_at_};
  }
  ++boards_;
  context_.previous_size = board.size;
  context_.previous_had_size = board.starts_with_size;
  context_.title.clear();
}

void Parser::require_promise_kept() {
  const auto refuse = [this](Position where) {
    text_.fail(where, "this number is neither the size of a board nor the number of boards");
  };
  if (promise_ && promise_->boards != boards_) refuse(promise_->where);
  promise_.reset();
  // After the last board, a judge's input has 0, and its output may have the total.
  const int last = context_.heading.value_or(0);
  if (last != 0 && last != boards_ && (boards_ > 0 || !context_.is_puzzle)) refuse(heading_at_);
}

}  // namespace nqueens::formats
