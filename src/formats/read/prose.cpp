#include "formats/read/prose.hpp"

#include <utility>

#include "formats/text.hpp"

namespace nqueens::formats {

using namespace role;

void Prose::resume(std::shared_ptr<Label> label) {
  label_ = label ? std::move(label) : std::make_shared<Label>();
  is_fresh_ = false;
}

void Prose::add_word(const Token& word) {
  if (!is_fresh_ || is_one_of(label_->link, "\"="))
    label_ = std::make_shared<Label>(Label{.at = word.at});
  is_fresh_ = true;
  Label& label = *label_;
  label.link = 0;
  label.roles |= word.roles;
  if (word.text != "letting" && label.text.size() < 60)
    label.text.append(label.text.empty() ? "" : " ").append(word.text.substr(0, 60));
  const bool is_reversed = (line_.last_word & kColumn) != 0 && (word.roles & kRow) != 0;
  label.names_axes = is_reversed || ((line_.last_word & kRow) != 0 && (word.roles & kColumn) != 0);
  if (label.names_axes) label.has_column_first = is_reversed;
  if ((line_.last_word & kNot) != 0 && (word.roles & kSolution) != 0) line_.denies_solution = true;
  if ((word.roles & kNot) != 0 && (word.roles & (kSolution | kNone)) != 0)
    line_.denies_solution = true;
  if (word.roles != kFiller) line_.last_word = word.roles;
  if ((word.roles & kAnswer) != 0) line_.answer_word = line_.words;
  line_.is_linked = word.text == "is" || word.text.ends_with("是");
  if (line_.is_linked) note_answer();
  line_.roles |= word.roles;
  const bool is_letters =
      has_only(word.text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") || word.text.size() == 1;
  line_.letters += is_letters ? word.text.substr(0, 100) : "?";
  ++line_.words;
  line_.single_letters += int{word.text.size() == 1 && is_letter(word.text[0]) && word.roles != 0};
}

// `The answer is` marks what follows, but `to find the answer, try` does not.
void Prose::note_answer() {
  follows_answer_ = follows_answer_ || line_.words - line_.answer_word <= 3;
}

void Prose::add_link(const Token& link, std::int64_t object) {
  line_.is_linked = true;
  // `row - col` and `row + col`.
  if (is_fresh_ && link.symbol == '-' && (line_.last_word & kRow) != 0) label_->roles |= kDerived;
  if (!is_fresh_ || !is_one_of(link.symbol, ":=\"(")) return;
  note_answer();
  label_->link = link.symbol;
  // A link before a list is met twice, and only the first time with its object.
  if (object != 0) label_->object = object;
}

void Prose::add_comment(const Token& comment) {
  Label label = {.text = std::string(trimmed(comment.text.substr(0, 60))),
                 .at = comment.at,
                 .is_comment = true};
  label.roles = roles_of(comment.text) & (kBlocked | kQueens);
  // It may be a heading in Markdown.
  if (comment.text.starts_with("# ") &&
      (roles_of(comment.text) & ~(kSolution | kFiller)) == kAnswer)
    follows_answer_ = true;
  if (is_puzzle_ && label.roles != 0 && is_at_line_start()) resume(std::make_shared<Label>(label));
}

void Prose::count_number(int value, Position where) {
  if (line_.numbers++ == 0) line_.first_number = where;
  for (int i = 0; i < 4; ++i) line_.small_numbers[i] += int{value >= 0 && value <= 4 << i};
}

void Prose::note_total(const Item& number, const Token& next) {
  std::string digits = number.text;
  std::erase(digits, ',');
  if (digits.ends_with('.')) digits.pop_back();
  if (!has_only(digits, "0123456789")) return;
  const Roles next_word = next.kind == Token::word ? next.roles : 0;
  if (!line_.size && ((line_.last_word & kSize) != 0 || (next_word & kQueens) != 0)) {
    line_.size = number.values[0];
    return;
  }
  const bool precedes_total = (next_word & (kTotal | kSolution)) != 0 && (next_word & kAnswer) == 0;
  const bool is_last =
      next.ends_line() || next.kind == Token::close || next.gap >= Gap::comma_and_space;
  const bool is_announced = (line_.last_word & kTotal) != 0 ||
                            (line_.is_linked && ((line_.last_word & kSolution) != 0 || line_.size));
  if ((line_.roles & (kUnknown | kMeasure)) == 0 &&
      (precedes_total || (is_last && is_announced && (line_.roles & kTotal) != 0))) {
    line_.total = Item{.kind = Item::total, .at = number.at, .text = digits, .label = label_};
  }
}

void Prose::add_numbers(const Item& numbers, const Token& next) {
  const bool is_serial = numbers.count() == 1 && next.is(Token::link, ':') && !is_puzzle_;
  if (is_serial && (line_.roles & ~kNot) == 0)
    add_word({.roles = kSolution | kFiller, .text = "", .at = numbers.at});
  if (is_serial && is_fresh_ && line_.words == 1 && line_.numbers == 0) {
    label_->has_serial = true;
    if (label_->promises_board()) {
      close_heading();
      open_heading_ = label_->at;
    }
  }
  for (const int value : numbers.values) count_number(value, numbers.at);
  line_.letters += '?';
  if (numbers.count() == 1) note_total(numbers, next);
  line_.is_linked = false;
  // The number was its label's value, unless it is a serial number.
  if (is_fresh_ && label_->link != 0 && next.kind != Token::link) {
    if (is_puzzle_) is_fresh_ = false;
    if (!is_puzzle_) resume(nullptr);
  }
}

void Prose::introduce(Item& item) {
  item.label = label_;
  item.starts_line = line_.words + line_.numbers == 0;
  if (item.kind != Item::frame && item.kind != Item::setting) {
    item.follows_answer = std::exchange(follows_answer_, false);
    open_heading_.reset();
  }
  // A serial number or a score belongs to the data.
  line_ = {
      .has_data = true, .has_setting = item.kind == Item::setting, .total = std::move(line_.total)};
  is_fresh_ = false;
}

// About N numbers up to N, as in `2 4 one 3` or `first 2, then 4, then 1, then 3`.
bool Prose::could_be_board() const {
  // Columns may be written as letters.
  if (line_.single_letters >= 4 && line_.words <= line_.single_letters + 2) return true;
  // One square of it, in words that no phrase matches.
  if (line_.numbers >= 2 && line_.words <= 6 && (line_.roles & kRow) != 0 &&
      (line_.roles & kColumn) != 0 && (line_.roles & (kMeasure | kIndexing)) == 0 && !is_puzzle_)
    return true;
  if (line_.numbers == 3 && line_.small_numbers[0] == 3 && line_.words <= 1) return true;
  for (int i = 0; i < 4; ++i) {
    if (line_.small_numbers[i] >= std::max(4, (2 << i) + 1) && line_.words < 4 * line_.numbers)
      return true;
  }
  return false;
}

bool Prose::ends_grid_of_letters() {
  const std::size_t width = contains(line_.letters, "?") ? 0 : line_.letters.size();
  rows_of_letters_ = width == std::exchange(letters_in_row_, width) ? rows_of_letters_ + 1 : 1;
  return width >= 4 && rows_of_letters_ == width;
}

bool Prose::end_line(std::deque<Item>& items) {
  const bool has_words = line_.words + line_.numbers > 0;
  const auto add = [&](Item::Kind kind, Position where, std::string_view text = {}) -> Item& {
    return items.emplace_back(Item{.kind = kind,
                                   .at = where,
                                   .text = std::string(text),
                                   .label = label_,
                                   .starts_line = !line_.has_data});
  };
  // `Blocked: none`.
  if (is_puzzle_ && line_.last_word == kNone && line_.words <= 3 &&
      (line_.roles & (kQueens | kBlocked)) != 0) {
    resume(nullptr);
    line_ = {};
    return true;
  }
  const bool says_none = (line_.roles & kNone) != 0 &&
                         (line_.roles & (kMeasure | kUnknown | kQueens)) == 0 && line_.words <= 4;
  const bool has_repeats = std::ranges::adjacent_find(line_.letters) != line_.letters.end();
  if (ends_grid_of_letters()) {
    add(Item::problem, label_->at).message = shared(kRegions);
  } else if (could_be_board()) {
    Item& problem = add(Item::problem, line_.numbers > 0 ? line_.first_number : label_->at);
    problem.message =
        shared(letters_in_row_ > 0 && has_repeats
                   ? kRegions
                   : Phrase{"this line could be a board, but is not in any known spelling",
                            "这一行可能是棋盘，但写法无法识别"});
    problem.values = {0};
  } else if (line_.total && !is_puzzle_) {
    if (line_.size) line_.total->values = {*line_.size};
    items.push_back(std::move(*line_.total));
  } else if (is_puzzle_ && line_.size && (line_.roles & kPlace) != 0 && !line_.has_data) {
    // `Place 3 queens` is another game, unless the size is 3.
    label_ = std::make_shared<Label>(Label{.roles = kSize, .text = "n", .at = label_->at});
    add(Item::setting, line_.first_number).values = {*line_.size};
  } else if ((!line_.has_data || line_.has_setting) && (says_none || line_.denies_solution)) {
    open_heading_.reset();
    Item& none = add(Item::none, label_->at);
    none.follows_answer = std::exchange(follows_answer_, false);
    if (line_.size) none.values = {*line_.size};
  } else if (has_words && (is_puzzle_ || !line_.has_data)) {
    add(Item::prose, line_.words > 0 ? label_->at : line_.first_number)
        .values.resize(std::min(line_.numbers, 1));
  }
  if (!line_.has_data && line_.words <= 3 && (line_.last_word & kAnswer) != 0) note_answer();
  const bool had_anything = has_words || line_.has_data;
  line_ = {};
  is_fresh_ = false;
  return had_anything;
}

}  // namespace nqueens::formats
