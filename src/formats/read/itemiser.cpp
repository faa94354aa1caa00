#include "formats/read/itemiser.hpp"

#include <algorithm>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "formats/read/phrases.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

using namespace role;

constexpr std::size_t kDeepestList = 16;

char closing_for(char opening) { return ")]}>"[std::string_view("([{<").find(opening)]; }

Message expected(char opening, const Token& found) {
  const char closing = closing_for(opening);
  if (found.kind == Token::end) {
    return in_both("expected '{}', but the text ends", "缺少 '{}'，文本却已结束", closing);
  }
  if (found.ends_line()) {
    return in_both("expected '{}', but the line ends", "缺少 '{}'，这一行却已结束", closing);
  }
  return in_both("expected '{}', but found {}", "应为 '{}'，实为 {}", closing, quote(found.text));
}

}  // namespace

void Itemiser::make_more(std::deque<Item>& items) {
  items_ = &items;
  const Token token = tokens_.peek();
  switch (token.kind) {
    case Token::number:
    case Token::fraction:
    case Token::cell:
    case Token::word:
      return read_words_or_numbers();
    case Token::open:
      return read_open();
    case Token::close:
      return read_close();
    case Token::comment:
      return read_comment();
    case Token::newline:
    case Token::end:
      return end_line();
    case Token::row:
      return read_row(1);
    case Token::fen: {
      Item fen = {.kind = Item::fen, .at = token.at, .text = std::string(token.text)};
      tokens_.skip();
      // Side to move, castling and so on say nothing about queens.
      if (tokens_.peek().text == "w" || tokens_.peek().text == "b") {
        while (!tokens_.peek().ends_line() && tokens_.peek().kind != Token::quote &&
               tokens_.peek().kind != Token::close)
          tokens_.skip();
      }
      add(std::move(fen));
      return;
    }
    case Token::rule:
      tokens_.skip();
      add({.kind = Item::frame, .at = token.at});
      return;
    case Token::problem:
      add_problem(token.at, *token.why);
      break;
    case Token::base:
      items.push_back({.kind = Item::setting, .at = token.at, .values = {token.value}});
      items.back().label = std::make_shared<Label>(Label{.roles = kBase});
      break;
    case Token::link:
      // A constraint, as in `:- queen(1,2)`.
      if (is_puzzle_ && token.symbol == ':' && prose_.is_at_line_start())
        prose_.add_word({.roles = kNot, .text = ":-", .at = token.at});
      prose_.add_link(token, 0);
      break;
    case Token::mark:
      if (token.symbol == '+') prose_.add_link({.symbol = '-'}, 0);
      if (token.symbol == '#' && tokens_.peek(1).kind == Token::number)
        prose_.add_word({.roles = kSolution, .text = "#", .at = token.at});
      break;
    case Token::quote:
      break;
  }
  tokens_.skip();
}

Item& Itemiser::add(Item item) {
  // A named pair has its own braces or parentheses, if it has any: {"row": 0, "col": 2}.
  auto outer = brackets_.end();
  const bool is_named = item.kind == Item::pair || (item.kind == Item::entry && !item.text.empty());
  while (is_named && outer != brackets_.begin() &&
         (outer[-1].symbol != '[' || outer[-1].follows_name))
    --outer;
  if (is_named && outer != brackets_.begin()) prose_.resume(outer[-1].label);
  prose_.introduce(item);
  for (auto bracket = brackets_.begin(); bracket != outer; ++bracket) {
    bracket->holds_items = true;
    item.list = bracket->number;
  }
  const bool has_stop = tokens_.peek().is(Token::mark, '.');
  const Token& next = tokens_.peek(has_stop ? 1 : 0);
  item.ends_line = next.ends_line();
  item.goes_on = (has_stop && item.label->link == '(') || next.gap == Gap::comma ||
                 next.gap == Gap::comma_and_space;
  last_kind_ = item.kind;
  item.index = std::exchange(index_, 0);
  item.empty_fields = item.ends_line ? next.commas : 0;
  return items_->emplace_back(std::move(item));
}

void Itemiser::add_problem(Position where, Message message) {
  Item problem = {.kind = Item::problem, .at = where, .message = shared(std::move(message))};
  prose_.introduce(problem);
  items_->push_back(std::move(problem));
}

void Itemiser::add_empty_heading() {
  const std::optional<Position> where = prose_.take_empty_heading();
  if (!where) return;
  items_->push_back({.kind = Item::problem,
                     .at = *where,
                     .values = {0},
                     .message = shared(Phrase{"no board in any known spelling follows this heading",
                                              "这个标题之后没有能识别的棋盘"}),
                     .label = prose_.label()});
}

void Itemiser::skip_rest_of_line() {
  while (!tokens_.peek().ends_line()) tokens_.skip();
}

void Itemiser::read_words_or_numbers() {
  const Token::Kind kind = tokens_.peek().kind;
  if (kind != Token::number && brackets_.empty() && prose_.is_at_line_start()) {
    if (auto header = match_header(tokens_)) return (void)add(std::move(*header));
  }
  // `Solution 2: 5` is no row and column.
  const bool is_serial = kind == Token::number && tokens_.peek(1).is(Token::link, ':') &&
                         prose_.is_fresh() && prose_.last_word() == kSolution &&
                         prose_.label()->link == 0 && !is_in_list();
  if (auto square = is_serial ? std::nullopt : match_square(tokens_, is_in_list()))
    return (void)add(std::move(*square));
  const bool is_null_in_list =
      is_in_list() && brackets_.back().symbol == '[' && starts_run(tokens_.peek(), true);
  kind == Token::word && !is_null_in_list ? read_word() : read_numbers(false);
}

// With `length` 2, the row has its own brackets.
void Itemiser::read_row(std::size_t length) {
  const Token& token = tokens_.peek();
  Item item = {.kind = Item::cells,
               .at = token.at,
               .row = {std::string(token.text), token.symbol, token.value, token.last_label}};
  tokens_.skip(length);
  // Commas alone on a line of a list are no row.
  if (!is_in_list() || item.row.style != ',' || !has_only(item.row.cells, " "))
    add(std::move(item));
}

void Itemiser::read_open() {
  const Token open = tokens_.peek();
  if (brackets_.size() == kDeepestList) {
    brackets_.clear();
    add_problem(open.at, Phrase{"lists are nested too deeply", "列表嵌套太深"});
    return skip_rest_of_line();
  }
  if (auto entry = match_square(tokens_, false)) return (void)add(std::move(*entry));
  brackets_.push_back({open.symbol, ++brackets_seen_, prose_.label(),
                       open.gap == Gap::none && prose_.is_fresh() && prose_.label()->link == 0});
  // The `(` of a sentence or a smiley must not wait for the next line.
  const std::size_t ahead = past_line_ends(tokens_, 1);
  const Token::Kind first = tokens_.peek(ahead).kind;
  tokens_.skip(first == Token::close || starts_run(tokens_.peek(ahead), true) ? ahead : 1);
  if (first == Token::close && open.symbol == '[' && tokens_.peek().symbol == ']') {
    brackets_.pop_back();
    tokens_.skip();
    add({.kind = Item::numbers, .at = open.at, .bracket = '['});
  } else if (first == Token::row && ahead == 1 &&
             tokens_.peek(1).is(Token::close, closing_for(open.symbol))) {
    brackets_.pop_back();
    read_row(2);
  } else if (starts_run(tokens_.peek(),
                        open.symbol == '[' || tokens_.peek(1).kind != Token::close)) {
    if (auto square = match_square(tokens_, true)) return (void)add(std::move(*square));
    read_numbers(true);
  }
}

void Itemiser::read_close() {
  const Token close = tokens_.peek();
  tokens_.skip();
  if (brackets_.empty()) return;
  const Bracket bracket = std::move(brackets_.back());
  brackets_.pop_back();
  if (!bracket.holds_items) {
    // A gloss does not replace the label that it interrupts: `Queens (column, row):`.
    if (!bracket.holds_words && !prose_.is_fresh()) prose_.resume(bracket.label);
    return;
  }
  if (close.symbol != closing_for(bracket.symbol) && !bracket.holds_words)
    add_problem(close.at, expected(bracket.symbol, close));
  Item item = {.kind = Item::close, .at = close.at, .list = bracket.number};
  if (!prose_.is_fresh() || !is_puzzle_) prose_.introduce(item);
  item.label = bracket.label;
  items_->push_back(std::move(item));
  prose_.resume(brackets_.empty() ? nullptr : bracket.label);
}

// Whether the run that has just been read goes on after something that is no number.
bool Itemiser::is_broken_off(const Item& run) {
  const Token next = tokens_.peek();
  if (run.kind != Item::numbers || run.count() < 2 || next.ends_line() ||
      next.gap >= Gap::semicolon)
    return false;
  if (next.is(Token::mark, 'e') || next.is(Token::mark, '?')) return true;
  if (next.kind != Token::word && next.kind != Token::mark && next.kind != Token::link)
    return false;
  const bool has_digit =
      next.kind == Token::word && has_any(next.text, "0123456789") && (next.roles & kMeasure) == 0;
  const bool is_known = next.kind == Token::word && (next.roles & kUnknown) == 0;
  const bool number_follows = tokens_.peek(1).kind == Token::number && !next.is(Token::mark, '.');
  return (run.count() > 2 && has_digit) ||
         (number_follows && !is_known && (run.count() > 2 || next.kind == Token::word));
}

bool Itemiser::is_data(const Run& run, bool is_whole_line) {
  const Item& item = run.item;
  if (item.kind == Item::problem) return true;
  if (item.kind == Item::prose || (run.is_of_booleans && item.count() == 1)) return false;
  // As in `print(q)`.
  if (item.kind == Item::cells && item.count() == 1 && item.bracket == '(') return false;
  if (is_whole_line || item.count() >= 4)
    return !prose_.is_fresh() || (prose_.last_word() & kMeasure) == 0 ||
           prose_.label()->link == 0 || item.extent.largest <= item.count();
  const Label& label = *prose_.label();
  // The last line of a SAT solver's model may be short.
  if (item.count() > 1 && label.text == "v" && label.link == 0 && item.values.back() == 0)
    return true;
  if (item.count() == 1) {
    // As in `Solution 1: 2413`, or a model's list of one.
    const bool may_be_digits = prose_.is_fresh() && item.text.size() >= 4 && !label.has(kTotal) &&
                               (label.link != 0 || label.has(kAnswer));
    return item.bracket != 0 ? is_puzzle_ ? label.link != 0 && item.bracket == '['
                                          : !brackets_.empty() ||
                                                ((label.has(kSolution) || prose_.has_data()) &&
                                                 item.bracket == '[' && tokens_.peek().ends_line())
                             : may_be_digits && !is_puzzle_;
  }
  if (prose_.is_fresh() && (prose_.last_word() & kMeasure) != 0) return false;
  return item.bracket != 0 || is_puzzle_ || is_in_list() ||
         (item.count() == 3 && item.gap == Gap::comma) ||
         (prose_.is_fresh() && (label.link != 0 || label.has(kQueens))) ||
         prose_.is_at_line_start();
}

void Itemiser::read_numbers(bool is_first_in_brackets) {
  const bool starts_line = prose_.is_at_line_start();
  const bool is_listed = is_in_list();
  const bool follows_field = tokens_.peek().gap == Gap::wall || tokens_.peek().commas > 1;
  Run run = read_run(tokens_, is_listed);
  Item& item = run.item;
  const std::size_t ahead = is_listed ? past_line_ends(tokens_, 0) : 0;
  const Token next = tokens_.peek(ahead);
  const bool is_closed = is_listed && next.is(Token::close, closing_for(brackets_.back().symbol));
  const bool is_list = item.count() > 1 && item.kind == Item::numbers;
  const bool is_left_open = is_listed && is_list && !is_closed && next.gap < Gap::semicolon &&
                            (ahead == 0 || tokens_.peek().gap < Gap::semicolon) &&
                            (ahead > 0 || item.count() > 2 || next.kind != Token::word);
  if (is_left_open && !starts_run(next, true) &&
      (ahead > 0 || next.ends_line() || next.kind == Token::close || next.kind == Token::quote)) {
    add_problem(tokens_.peek().at,
                expected(brackets_.back().symbol,
                         ahead > 0 && next.kind != Token::end ? tokens_.peek() : next));
    brackets_.pop_back();
    return;
  }
  if (is_broken_off(item) || (is_left_open && next.kind != Token::open && !starts_run(next, true) &&
                              brackets_.back().symbol == '[')) {
    add_problem(next.at, in_both("{} is not a whole number", "{} 不是整数", quote(next.text)));
    while (!tokens_.peek().ends_line() && (!is_listed || tokens_.peek().kind != Token::close))
      tokens_.skip();
    return;
  }
  // The first of `id, row, col`, or a data frame's index.
  if (item.count() == 3 && is_list && !is_listed && starts_line && prose_.label()->names_axes)
    item.keep(1, 2);
  if (run.part != 0) return add_parts(std::move(run));
  if (is_closed && is_first_in_brackets) {
    item.bracket = brackets_.back().symbol;
    brackets_.pop_back();
    tokens_.skip(ahead + 1);
  }
  const bool ends_line = tokens_.peek(tokens_.peek().is(Token::mark, '.') ? 1 : 0).ends_line();
  // R starts each line of a vector with the index of its first element.
  if (item.bracket == '[' && item.count() == 1 && starts_line && !ends_line && brackets_.empty()) {
    index_ = item.values[0];
    return;
  }
  if (item.kind == Item::prose && item.count() == 0)
    return prose_.add_word({.roles = kMeasure, .text = "", .at = item.at});
  if (is_data(run, starts_line && ends_line && (!is_listed || item.bracket != 0)))
    return (void)add(std::move(item));
  if (item.kind == Item::cells && contains(item.row.cells, "Q") &&
      (follows_field || next.gap == Gap::wall || next.commas > 1)) {
    return add_problem(item.at,
                       Phrase{"this row of a grid has something in it that is not a square",
                              "网格的这一行里有不是格子的内容"});
  }
  if (item.kind == Item::cells)
    return prose_.add_word(
        {.roles = roles_of(item.text) & ~kUnknown, .text = item.text, .at = item.at});
  if (is_puzzle_ && item.count() == 1 && prose_.is_fresh() && prose_.label()->link != 0 &&
      prose_.label()->has(kQueens | kBlocked | kBoard | kRow | kColumn) &&
      tokens_.peek().kind != Token::link) {
    return add_problem(item.at,
                       in_both("{} needs squares, not one number", "{} 之后应是格子，而不是一个数",
                               quote(prose_.label()->text)));
  }
  prose_.add_numbers(item, tokens_.peek());
  add_empty_heading();
}

void Itemiser::add_parts(Run run) {
  const std::vector<int> values = std::exchange(run.item.values, {});
  for (auto first = values.begin(); first != values.end(); first += run.part) {
    Item part = run.item;
    part.set_values({first, first + run.part});
    if (run.part == 2) part.bracket = '(';
    add(std::move(part)).ends_line &= first + run.part == values.end();
  }
}

void Itemiser::end_line() {
  index_ = 0;
  const Token token = tokens_.peek();
  while (!brackets_.empty() && brackets_.back().holds_words) brackets_.pop_back();
  const bool is_in_brackets = !brackets_.empty();
  const std::size_t before = items_->size();
  const bool had_anything = prose_.end_line(*items_);
  // The keys and notes within a list do not interrupt it.
  if (is_in_brackets && items_->size() > before && items_->back().kind == Item::prose &&
      !is_puzzle_)
    items_->pop_back();
  if (!had_anything && !is_in_brackets)
    items_->push_back({.kind = Item::blank, .at = token.at, .label = prose_.label()});
  if (token.kind == Token::newline) return tokens_.skip();
  if (is_in_brackets) add_problem(token.at, expected(brackets_.back().symbol, token));
  brackets_.clear();
  prose_.close_heading();
  add_empty_heading();
  items_->push_back({.kind = Item::end,
                     .at = token.at,
                     .label = prose_.label(),
                     .follows_answer = prose_.awaits_answer()});
}

}  // namespace nqueens::formats
