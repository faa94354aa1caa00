// A row of numbers may be a board, part of one, or a header, and only its neighbours can tell. So
// this looks ahead, but only when the row cannot be a right board by itself.
#include "formats/read/groups.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "board/formatted.hpp"
#include "formats/read/grid.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

// 0 1 2 3, or 1 2 3 4, times the step.
bool is_series(const Item& item, int step = 1) {
  if (item.kind != Item::numbers || item.count() < 2 ||
      (item.values[0] != 0 && item.values[0] != step))
    return false;
  return std::ranges::adjacent_find(item.values, [=](int a, int b) { return b - step != a; }) ==
         item.values.end();
}

bool is_lone_number(const Item& item) {
  return item.kind == Item::numbers && item.count() == 1 && item.bracket == 0 && item.starts_line &&
         item.ends_line;
}

// A SAT solver's model: -1 2 -3 -4 ...
bool has_literals(const Item& item, std::int64_t first) {
  if (item.kind != Item::numbers || item.count() == 0) return false;
  for (const int value :
       std::span(item.values).first(item.count() - int{item.values.back() == 0})) {
    if (std::abs(value) != first++) return false;
  }
  return true;
}

void append(Item& list, const Item& more) {
  list.values.insert(list.values.end(), more.values.begin(), more.values.end());
  list.extent.add(more.extent);
}

// By one word, such as `rows`.
bool is_named(const Item& list, Roles name) {
  std::string_view word = list.label->text;
  if (word.ends_with('s')) word.remove_suffix(1);
  return list.kind == Item::numbers && !list.starts_line && !contains(word, " ") &&
         (roles_of(word) & name) != 0;
}

// Whether a list is about something other than a board. Throws a Fragment if that is in doubt.
bool is_aside(const Item& list, const Context& context) {
  const Label& label = *list.label;
  const bool is_off_board = list.extent.largest > list.count() + (list.count() < 4 ? 1 : 0);
  if (label.has(role::kSolution | role::kQueens) &&
      (label.link != 0 || !is_off_board || !label.has(role::kDerived)))
    return false;
  const bool is_derived =
      label.has(role::kDerived) && (label.at.line == list.at.line || label.link != 0 ||
                                    (list.gap == Gap::wall && label.has(role::kRow)));
  const bool is_far_off =
      (is_off_board && (list.count() < 4 || list.extent.largest > 2 * list.count())) ||
      list.extent.least < kEmptyRow;
  if (is_far_off && !context.size() &&
      (is_derived || label.has(role::kMeasure) || (list.is_in_sentence() && list.count() < 4)))
    return true;
  if (is_derived)
    throw Fragment{{list.at, Phrase{"these numbers may be a board, or worked out from one",
                                    "这些数可能是棋盘，也可能是由棋盘算出的"}}};
  return false;
}

Group zipped(Item rows, const Item& columns) {
  std::vector<int> pairs;
  for (int i = 0; i < rows.count(); ++i)
    pairs.insert(pairs.end(), {rows.values[i], columns.values[i]});
  rows.set_values(std::move(pairs));
  return {Group::squares, std::move(rows)};
}

std::size_t past(Items& items, std::size_t ahead, std::initializer_list<Item::Kind> kinds) {
  const std::size_t furthest = ahead + 100;
  while (ahead < furthest && std::ranges::count(kinds, items.peek(ahead).kind) > 0) ++ahead;
  return ahead;
}

}  // namespace

Group GroupFinder::next() {
  follows_answer_ = false;
  while (true) {
    follows_answer_ = follows_answer_ || items_.peek().follows_answer;
    if (std::optional<Group> group = find_group()) {
      has_groups_ = has_groups_ || group->kind != Group::other;
      return std::move(*group);
    }
  }
}

const Item* GroupFinder::find_later_in(std::int64_t object, Roles key) {
  for (std::size_t ahead = 0; ahead < 64; ++ahead) {
    const Item& item = items_.peek(ahead);
    if (item.kind == Item::end || (item.kind == Item::close && item.list == object)) break;
    const bool has_value = key != role::kBase || item.kind == Item::setting;
    if (has_value && item.label && item.label->object == object && item.label->has(key))
      return &item;
  }
  return nullptr;
}

std::optional<int> GroupFinder::base_later_in(std::int64_t object) {
  const Item* const setting = find_later_in(object, role::kBase);
  return setting != nullptr ? std::optional(setting->values[0]) : std::nullopt;
}

bool GroupFinder::has_blocked_later_in(std::int64_t object) {
  return find_later_in(object, role::kBlocked) != nullptr;
}

std::optional<Group> GroupFinder::find_group() {
  const Item::Kind kind = items_.peek().kind;
  if (kind == Item::frame || kind == Item::blank) {
    if (kind == Item::blank) last_grid_size_ = 0;
    items_.skip();
    return std::nullopt;
  }
  // R numbers the vectors of a list: `[[1]]`.
  if (const Item& first = items_.peek(); kind == Item::numbers && first.count() == 1 &&
                                         first.list != 0 && items_.peek(1).kind == Item::close &&
                                         items_.peek(2).index == 1) {
    items_.skip(2);
    return std::nullopt;
  }
  if (skip_header()) return std::nullopt;
  const int grid_above = std::exchange(last_grid_size_, 0);
  if (kind == Item::fen || starts_grid(items_, 0, context_)) {
    const Item& first = items_.peek();
    Group group = {Group::board, {.kind = kind, .at = first.at, .label = first.label}};
    std::optional<ParsedBoard> board =
        kind == Item::fen ? read_fen(items_, context_)
                          : read_grid(items_, context_, table_.columns, grid_above);
    if (!board) return std::nullopt;
    table_ = {};
    last_grid_size_ = board->size;
    group.parsed = std::move(*board);
    return group;
  }
  // R's vector, wrapped over lines.
  if (items_.peek().index == 1 && kind == Item::numbers) join_indexed_lines();
  if (kind == Item::numbers) remove_labels(items_.peek());
  // The model of a board of size 1 has no negative number to tell it by.
  if (const Item& first = items_.peek();
      first.label && first.label->text == "v" && first.values == std::vector{1, 0}) {
    return read_literals();
  }
  if (starts_squares(items_, context_)) return read_squares(items_, context_);
  if (kind == Item::numbers) return read_list();
  if (kind != Item::warning) table_ = {};
  Item item = items_.take();
  if (kind == Item::problem && !item.values.empty()) throw Fragment{{item.at, *item.message}};
  if (kind == Item::problem) throw Mistake{item.at, *item.message};
  return Group{Group::other, std::move(item)};
}

bool GroupFinder::skip_header() {
  const Item& first = items_.peek();
  if (first.kind == Item::header) {
    table_ = {first.values[0], first.values[1], first.values[2]};
  } else if (is_series(first, 5) && items_.peek(1).kind == Item::frame &&
             items_.peek(2).kind == Item::cells) {
    // A wide picture labels every fifth column.
    table_ = {};
  } else if (!is_series(first) || first.bracket != 0) {
    return false;
  } else if (first.count() != last_grid_size_) {
    const int count = first.count();
    const std::size_t ahead = past(items_, 1, {Item::frame, Item::blank});
    const Item& next = items_.peek(ahead);
    const bool is_numbers = next.kind == Item::numbers && next.bracket == 0 && count > 2;
    const bool has_index = is_numbers && next.count() == count + 1 &&
                           (next.values[0] == 0 || next.values[0] == 1) &&
                           !is_permutation(next.values);
    const bool is_over_grid = starts_grid_of_width(items_, ahead, count, context_);
    const bool is_ruled =
        is_numbers && items_.peek(1).kind == Item::frame && first.gap == Gap::wall;
    if (!has_index && !is_over_grid && !is_ruled) {
      if (has_groups_ || !is_numbers || next.count() != count || first.gap == Gap::space)
        return false;
      has_groups_ = true;
      throw Mistake{items_.take().at, Phrase{"this line may be a header or a board",
                                             "这一行可能是表头，也可能是棋盘"}};
    }
    table_ = {.columns = count, .has_index = has_index};
  }
  items_.skip();
  last_grid_size_ = 0;
  return true;
}

// Leaves out a row's index, and the columns that its table's header does not number.
void GroupFinder::remove_labels(Item& row) {
  const auto keep = [&](int first, int count) {
    row.keep(first, count);
    row.bracket = '[';
  };
  const auto [before, columns, after, has_index] = table_;
  const int count = row.count();
  if (row.bracket != 0 || count < 3) return;
  if (columns > 2 && before + after > 0 && count == before + columns + after)
    return keep(before, columns);
  if (columns > 2 && count == columns + 1 && (has_index || before + after == 0))
    return keep(1, columns);
  if (has_index) return keep(1, count - 1);

  const std::int64_t first = row.values[0];
  const bool is_next = first == std::exchange(next_serial_, std::nullopt);
  const bool follows_word = row.is_in_sentence() || (!row.starts_line && row.label->link == '=' &&
                                                     row.label->roles == role::kUnknown);
  // No board of size 3 is right, so these are more likely squares with an index.
  if (count == 3 && !context_.size() && !context_.is_puzzle &&
      (is_next || (items_.peek(1).count() == 3 && items_.peek(1).values[0] == first + 1 &&
                   !is_permutation(row.values) && first <= 1))) {
    next_serial_ = first + 1;
    throw Mistake{items_.take().at,
                  Phrase{"these three numbers may be a board, or an index and a square",
                         "这三个数可能是棋盘，也可能是序号和一个格子"},
                  "size"};
  }
  if (count < 5 || (!is_next && !follows_word && first != 0 && first != 1) ||
      context_.size() == count)
    return;
  if (context_.size() == count - 1 && first != count - 1) {
    if (!is_next && !follows_word && items_.peek(1).count() != count) return;
    next_serial_ = first + 1;
    return keep(1, count - 1);
  }
  if (context_.size() || is_permutation(row.values) ||
      (!is_next && !is_permutation(std::span(row.values).subspan(1))))
    return;
  const bool is_in_series =
      is_next || follows_word ||
      (items_.peek(1).count() == count && items_.peek(1).values[0] == first + 1);
  if (!is_in_series || (first == count - 1 && !is_next)) return;
  next_serial_ = first + 1;
  throw Mistake{
      items_.take().at,
      in_both("{} may be a serial number or a column", "{} 可能是序号，也可能是列号", first),
      "size"};
}

void GroupFinder::join_indexed_lines() {
  while (items_.peek(1).index == items_.peek().count() + 1) {
    Item list = items_.take();
    append(list, items_.peek());
    items_.peek() = std::move(list);
  }
}

// A list goes on over the next lines if it is no board by itself, and they make it one exactly.
void GroupFinder::join_wrapped_lines(Item& list) {
  const int stated = context_.size().value_or(context_.heading.value_or(0));
  int largest = list.extent.largest;
  const bool may_go_on =
      stated > 0 ? largest > list.count() && largest <= stated : largest - 1 > list.count();
  if (list.bracket != 0 || !may_go_on || list.at.line <= unjoined_to_line_) return;
  std::int64_t count = list.count();
  bool has_zero = list.extent.zeros > 0;
  const auto size = [&] { return stated > 0 ? stated : std::int64_t{largest} + int{has_zero}; };
  std::size_t ahead = 0;
  for (; count < size(); ++ahead) {
    const Item& next = items_.peek(ahead);
    if (next.kind == Item::blank && stated > 0 && ahead < 100) continue;
    if (next.kind != Item::numbers || next.bracket != 0 || next.label != list.label ||
        (stated == 0 && next.count() > 3 && is_permutation(next.values)))
      break;
    count += next.count();
    largest = std::max(largest, next.extent.largest);
    has_zero = has_zero || next.extent.zeros > 0;
    if (ahead > 8) unjoined_to_line_ = next.at.line;
  }
  for (; count == size() && ahead > 0; --ahead) append(list, items_.take());
}

std::optional<Group> GroupFinder::read_list() {
  const Item& first = items_.peek();
  if (first.count() == 0 && first.list == 0 && !context_.is_puzzle &&
      !(first.label->promises_board() && context_.previous_size)) {
    Item none = items_.take();
    none.kind = Item::none;
    return Group{Group::other, std::move(none)};
  }
  if (first.count() == 1 && first.bracket == 0) return read_lone_number();
  if (first.extent.least < kEmptyRow && has_literals(first, 1)) return read_literals();
  Item list = items_.take();
  if (!context_.is_puzzle && is_aside(list, context_)) return std::nullopt;
  if (!context_.is_puzzle && is_named(list, role::kRow) && items_.peek().count() == list.count() &&
      is_named(items_.peek(), role::kColumn))
    return zipped(std::move(list), items_.take());
  if (list.is_in_sentence() && list.label->text == "v") {
    throw Mistake{list.at, Phrase{"a solver's model must give every variable in order",
                                  "求解器的模型必须按顺序给出每个变量"}};
  }
  if (list.is_in_sentence() &&
      (list.count() < 4 ? !list.label->has(role::kSolution)
                        : is_series(list) && list.bracket == 0) &&
      !context_.is_puzzle) {
    throw Fragment{{list.at, Phrase{"these numbers may be a board or part of a sentence",
                                    "这些数可能是棋盘，也可能是句子的一部分"}}};
  }
  join_wrapped_lines(list);
  return Group{Group::columns, std::move(list)};
}

// Square (r, c) is variable r * N + c + 1, and any others come after.
std::optional<Group> GroupFinder::read_literals() {
  Item model = items_.take();
  while (model.values.back() != 0 && has_literals(items_.peek(), model.count() + 1))
    append(model, items_.take());
  if (model.values.back() != 0 && items_.peek().kind == Item::prose) items_.skip();
  std::erase(model.values, 0);
  const std::int64_t size = context_.size().value_or(std::lround(std::sqrt(model.count())));
  if (size * size > model.count() || (size * size < model.count() && !context_.size())) {
    throw Mistake{model.at,
                  in_both("{} variables are not one for each square of a board",
                          "{} 个变量无法与棋盘的格子一一对应", model.count()),
                  "size"};
  }
  ParsedBoard board = {.size = static_cast<int>(size), .spelling = "a SAT model"};
  for (int square = 0; square < size * size; ++square) {
    if (model.values[square] > 0)
      board.queens.push_back({square / board.size, square % board.size});
  }
  return Group{Group::board, std::move(model), std::move(board)};
}

// Whether a number is a board with its columns run together, as `2413`.
bool GroupFinder::is_digits(const Item& number) {
  const std::string_view digits = trimmed(number.text, ".");
  if (digits.size() < 4 || digits.size() > 10 || !has_only(digits, "0123456789")) return false;
  std::vector<int> columns;
  for (const char digit : digits) columns.push_back(digit - '0');
  const bool is_like_last =
      context_.previous_was_digits && std::abs(std::ssize(digits) - *context_.previous_size) <= 1;
  if (!number.starts_line) {
    const bool is_on_board = std::ranges::max(columns) <= std::ssize(columns);
    // A solver numbers its answers, and puts the facts below.
    const bool is_named = number.label->has(role::kSolution | role::kBoard | role::kQueens) &&
                          !number.label->has(role::kMeasure);
    return (is_named ? is_like_last || is_on_board
                     : digits.size() >= 6 &&
                           (is_permutation(columns) ||
                            ((number.label->has_serial || is_like_last) && is_on_board))) &&
           (digits.size() >= 6 || items_.peek(1).label->link != '(');
  }
  if (digits[0] == '0' || (is_permutation(columns) && digits.size() >= 8)) return true;
  // A list with a four-digit number has at least this many lines.
  constexpr std::size_t kLongList = 1000;
  if (number.at.line > unjoined_to_line_ && !is_like_last) {
    std::size_t lines = 1;
    while (lines < kLongList && is_lone_number(items_.peek(lines))) ++lines;
    if (lines == kLongList) return false;
    unjoined_to_line_ = items_.peek(lines - 1).at.line;
  }
  if (is_permutation(columns) || (is_like_last && std::ssize(digits) == context_.previous_size))
    return true;
  const Item& next = items_.peek(past(items_, 1, {Item::blank}));
  return is_lone_number(next) ? next.text.size() >= 4 || is_like_last
                              : !context_.is_puzzle && !has_groups_ &&
                                    (next.kind == Item::end || next.kind == Item::prose);
}

// It may be a whole board, the first row of one, the size, or the number of boards.
std::optional<Group> GroupFinder::read_lone_number() {
  if (is_digits(items_.peek())) {
    Item list = items_.take();
    std::vector<int> columns;
    for (const char digit : trimmed(list.text, ".")) columns.push_back(digit - '0');
    list.set_values(std::move(columns));
    list.bracket = 'd';
    return Group{Group::columns, std::move(list)};
  }
  Item list = items_.take();
  if (!list.starts_line && list.label->promises_board() && list.ends_line)
    throw Fragment{{list.at, Phrase{"this number may be a board with its columns run together",
                                    "这个数可能是列号连写的棋盘"}}};
  if (!list.starts_line) return std::nullopt;
  bool is_double_spaced = false;
  while (true) {
    // A blank line ends the list, unless the list could not be a board without what follows.
    is_double_spaced = is_double_spaced || (list.count() == 1 && items_.peek().kind == Item::blank);
    const std::size_t ahead =
        is_double_spaced || list.extent.largest > list.count() ? past(items_, 0, {Item::blank}) : 0;
    const Item& next = items_.peek(ahead);
    if (!is_lone_number(next)) break;
    if (list.count() == 1 && (starts_grid(items_, ahead, context_) ||
                              (next.text.size() >= 4 && std::ssize(next.text) == list.values[0])))
      break;
    items_.skip(ahead);
    append(list, items_.take());
  }
  if (list.count() > 1) return Group{Group::columns, std::move(list)};
  if (list.values[0] == kEmptyRow) {
    list.kind = Item::none;
    list.values.clear();
    return Group{Group::other, std::move(list)};
  }
  const Item::Kind next = items_.peek(past(items_, 0, {Item::blank, Item::frame})).kind;
  const bool is_last =
      next == Item::end || next == Item::prose || next == Item::none || next == Item::total;
  const bool is_first =
      !has_groups_ ||
      (list.values[0] == 1 && list.label->at.line == list.at.line - 1 && list.label->at.line > 1);
  const bool is_board =
      !context_.is_puzzle && is_last && is_first && (list.values[0] == 0 || list.values[0] == 1);
  return Group{is_board ? Group::columns : Group::number, std::move(list)};
}

}  // namespace nqueens::formats
