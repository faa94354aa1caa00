#include "formats/model.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/quote.hpp"
#include "formats/pairs.hpp"

namespace nqueens::formats {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

bool names_size(std::string_view name) { return is_among(name, {"n", "size"}); }
bool names_board(std::string_view name) {
  return is_among(name, {"q", "queens", "board", "grid", "rows", "columns", "fen"});
}
bool names_puzzle_list(std::string_view name) {
  return is_among(name, {"blocks", "blocked", "init", "diags", "row", "col"});
}

void skip_scalar(Scanner& text) {
  const int mark = text.peek();
  if (!is_quote(mark)) {
    while (!text.at_line_end() && !is_one_of(text.peek(), ",;}")) text.skip();
    return;
  }
  text.skip();
  while (!text.at_line_end() && text.peek() != mark) {
    text.skip(text.peek() == '\\' && text.peek(1) != Scanner::kEnd ? 2 : 1);
  }
  if (text.at_line_end()) text.fail_expecting("a closing quote");
  text.skip();
}

void append(std::vector<Square>& squares, std::vector<Square> more) {
  if (squares.empty()) return squares.swap(more);
  squares.insert(squares.end(), more.begin(), more.end());
}

}  // namespace

bool Model::knows(std::string_view name) { return names_size(name) || names_puzzle_list(name); }

void Model::read_assignment(const Assignment& assignment) {
  const Position start = text_.position();
  const std::string& name = assignment.name;
  text_.skip(assignment.length);
  if (names_board(name)) {
    text_.skip_any_of(" \t\n");
    if (text_.peek() == Scanner::kEnd) text_.fail_expecting("a board");
    return;
  }
  skip_space(text_);
  if (text_.peek() == Scanner::kEnd) text_.fail_expecting("a value");
  if (names_size(name)) {
    const Position where = text_.position();
    declare_size(read_number(text_), where);
  } else if (context_.is_puzzle && read_puzzle_value(name)) {
    if (std::ranges::count(names_, name) > 0) {
      text_.fail(start, fmt::format("{} is given twice", quote(name)));
    }
    names_.push_back(name);
  } else {
    read_other_value(name, start);
  }
  text_.skip_any_of(" \t");
  if (is_one_of(text_.peek(), ",;.")) text_.skip();
}

bool Model::read_puzzle_value(const std::string& name) {
  const Position where = text_.position();
  if (name == "m" || name == "numdiags") {
    (name == "m" ? blocked_count_ : diagonal_count_) = Stated{read_number(text_), where};
  } else if (name == "blocks" || name == "blocked") {
    blocked_base_ = context_.open_brackets.empty() ? 1 : 0;
    read_list(text_, [this] { read_blocked(); });
  } else if (name == "init") {
    read_list(text_, [this] { init_.read(text_); });
  } else if (name == "diags") {
    read_list(text_, [this] { diagonals_.push_back(read_diagonal(text_)); });
  } else if (name == "row" || name == "col") {
    std::vector<int>& indices = name == "row" ? rows_ : columns_;
    read_list(text_, [&] {
      require_few_blocked(text_, text_.position(), indices.size() + 1);
      indices.push_back(row_and_column_extent_.read(text_));
    });
  } else {
    return false;
  }
  return true;
}

// A misspelt list must not pass for a note, or the puzzle would lose its squares unnoticed.
void Model::read_other_value(const std::string& name, Position start) {
  if (names_puzzle_list(name) && name != "col") {
    text_.fail(start,
               fmt::format("{} is part of a puzzle: give the file to --puzzle", quote(name)));
  }
  const std::string_view value = peek_head(text_);
  const bool is_list = (!value.empty() && is_opening(value.front())) ||
                       count_numbers(value.substr(0, value.find(';'))) > 1;
  const bool may_be_squares =
      contains(name, "queen") || contains(name, "block") || starts_with_chess_square(value);
  if (!is_list && !(context_.is_puzzle && may_be_squares)) return skip_scalar(text_);
  if (!context_.is_puzzle) return;
  text_.fail(start, fmt::format("{} is not one of n, queens, init, blocks, row, col and diags",
                                quote(name)));
}

void Model::read_blocked() {
  require_few_blocked(text_, text_.position(), blocked_.squares.size() + 1);
  blocked_.read(text_);
}

void Model::declare_size(int size, Position where) {
  if (context_.is_puzzle && context_.size() && context_.size() != size) {
    text_.fail(where,
               fmt::format("the size is {} here, but was given as {}", size, *context_.size()));
  }
  context_.declared_size = size;
}

std::optional<ParsedBoard> Model::read_facts() {
  const Position start = text_.position();
  int on_line = 0;
  do {
    read_fact();
    text_.skip_any_of(" \t");
    // A solver prints each answer on a line, without full stops.
    on_line = text_.accept(".") ? 0 : on_line + 1;
    text_.skip_any_of(" \t,");
    if (text_.at_line_end() && std::exchange(on_line, 0) > 1 && !context_.is_puzzle) break;
    skip_space(text_);
  } while (starts_with_fact(peek_head(text_)));

  if (context_.is_puzzle) return std::nullopt;
  if (largest_row_fact_ > 0) declare_size(std::exchange(largest_row_fact_, 0), start);
  if (queen_facts_.squares.empty()) return std::nullopt;
  Context facts = context_;
  facts.options.base = queen_facts_.extent.zeros > 0 ? 0 : 1;
  return place_pairs(facts, std::exchange(queen_facts_, {}), start, "facts");
}

void Model::read_fact() {
  const Position start = text_.position();
  const std::string name = lower_case(text_.peek_word("("));
  text_.skip(name.size());
  text_.skip_any_of(" \t");
  if (is_among(name, {"queen", "queens", "q"})) return queen_facts_.read(text_);
  if (is_among(name, {"block", "blocked"})) {
    read_blocked();
    if (!context_.is_puzzle) blocked_ = {};
    return;
  }
  const bool lists_rows = is_among(name, {"num", "row", "col"});
  if (lists_rows || name == "board" || names_size(name)) return read_size_fact(lists_rows);
  text_.fail(start,
             fmt::format("{} is not one of the facts num, board, queen and block", quote(name)));
}

// `board(8)`, `num(3)`, `num(1..8)` or `num(1..n)`.
void Model::read_size_fact(bool lists_rows) {
  expect(text_, '(');
  skip_space(text_);
  text_.accept("1..");
  const Position where = text_.position();
  if (!context_.declared_size || !text_.accept("n")) {
    const int value = read_number(text_);
    if (lists_rows) largest_row_fact_ = std::max(largest_row_fact_, value);
    if (!lists_rows) declare_size(value, where);
  }
  expect(text_, ')');
}

void Model::settle_size() {
  if (largest_row_fact_ > 0) declare_size(largest_row_fact_, text_.position());
}

void Model::require_count(const std::optional<Stated>& stated, std::size_t count) const {
  if (!stated || static_cast<std::size_t>(stated->count) == count) return;
  text_.fail(stated->where,
             fmt::format("{} items are promised here, but {} are listed", stated->count, count));
}

void Model::add_listed_blocked(Puzzle& puzzle) {
  if (rows_.size() != columns_.size()) {
    text_.fail(fmt::format("row has {} items, but col has {}", rows_.size(), columns_.size()));
  }
  require_count(blocked_count_, rows_.size() + blocked_.squares.size());
  require_few_blocked(text_, text_.position(),
                      puzzle.blocked.size() + rows_.size() + blocked_.squares.size());
  append(puzzle.blocked, blocked_.take(text_, puzzle.size, blocked_base_));
  row_and_column_extent_.require_on_board(text_, puzzle.size, 1);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    puzzle.blocked.push_back({rows_[i] - 1, columns_[i] - 1});
  }
}

void Model::add_to(Puzzle& puzzle) {
  append(puzzle.queens, queen_facts_.take(text_, puzzle.size, 1));
  append(puzzle.queens, init_.take(text_, puzzle.size, 0));
  add_listed_blocked(puzzle);
  require_count(diagonal_count_, diagonals_.size());
  const std::size_t kept = context_.options.diagonals.value_or(diagonals_.size());
  if (kept > diagonals_.size()) {
    text_.fail(fmt::format("--diagonals asks for {}, but the puzzle has {} excluded diagonals",
                           kept, diagonals_.size()));
  }
  block_diagonals(text_, std::span(diagonals_).first(kept), puzzle);
}

}  // namespace nqueens::formats
