#include "formats/read/records.hpp"

#include <algorithm>
#include <utility>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "board/validate.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {

ReadOptions validated(const ReadOptions& options) {
  validate(Board{options.size.value_or(0)});
  validate_base(options.base.value_or(1));
  if (options.diagonals.value_or(0) < 0) throw InputError("diagonals must be at least 0");
  return options;
}

int size_in(const Item& setting) {
  if (setting.values[0] >= 0 && setting.values[0] <= kMaxSize) return setting.values[0];
  throw Mistake{setting.at, setting.values[0] < 0
                                ? Phrase{"a size cannot be negative", "棋盘大小不能是负数"}
                                : in_both("this size is past the limit of {}",
                                          "这个大小超过了上限 {}", kMaxSize)};
}

int base_in(const Item& setting) {
  if (setting.values[0] == 0 || setting.values[0] == 1) return setting.values[0];
  throw Mistake{setting.at, Phrase{"the base must be 0 or 1", "编号只能从 0 或 1 开始"}};
}

ParseError error_for(const Mistake& mistake, std::string_view name, Language language) {
  return {name, mistake.at.line, mistake.at.column, mistake.message.in(language), mistake.setting};
}

RecordReader::RecordReader(Source source, const ReadOptions& options, bool keeps_blocked)
    : context_{.options = validated(options), .keeps_blocked = keeps_blocked},
      groups_(std::move(source), context_) {}

Mistake RecordReader::nothing_found() const {
  if (words_at_)
    return {*words_at_, Phrase{"expected a board, but found only words", "应有棋盘，却只有文字"}};
  return {end_, Phrase{"expected a board, but the text ends", "应有棋盘，文本却已结束"}};
}

std::optional<Record> RecordReader::next() {
  for (bool has_more = true; ready_.empty() && has_more;) {
    try {
      has_more = read_group();
    } catch (const Fragment& fragment) {
      ready_.push_back({Record::fragment, fragment});
    } catch (const Mistake& mistake) {
      context_.heading.reset();
      ready_.push_back({Record::unreadable, mistake});
    }
    if (!ready_.empty()) ready_.back().follows_answer = groups_.follows_answer();
  }
  if (ready_.empty()) return std::nullopt;
  std::optional<Record> record = std::move(ready_.front());
  ready_.pop_front();
  return record;
}

// A judge's input has 0 after its last board.
void RecordReader::settle_heading(Record::Kind kind) {
  if (std::exchange(context_.heading, std::nullopt).value_or(0) == 0) return;
  ready_.push_back({kind, {heading_.at, std::string(trimmed(heading_.text, "+."))}});
}

bool RecordReader::read_group() {
  Group group = groups_.next();
  const Item& item = group.item;
  const Record::Kind after_boards = boards_ > 0 ? Record::total : Record::heading;
  if (group.kind == Group::number) {
    settle_heading(after_boards);
    context_.heading = std::clamp(item.values[0], -1, kMaxSize);
    if (item.values[0] < 0)
      throw Mistake{item.at, Phrase{"a size cannot be negative", "棋盘大小不能是负数"}};
    heading_ = item;
  } else if (group.kind != Group::other) {
    add_board(std::move(group));
  } else if (item.kind == Item::setting) {
    apply_setting(item);
  } else if (item.kind == Item::none || item.kind == Item::warning || item.kind == Item::total) {
    const auto kind = item.kind == Item::warning                    ? Record::warning
                      : item.kind == Item::none || item.text == "0" ? Record::none
                                                                    : Record::total;
    if (item.kind == Item::none) context_.heading.reset();
    // A size that an earlier board has used says nothing about a later "no solution".
    std::optional<int> size =
        kind != Record::none || is_size_new_ ? context_.declared_size : std::nullopt;
    if (item.count() > 0) size = std::clamp(item.values[0], 0, kMaxSize);
    if (kind == Record::none && std::exchange(is_size_new_, false)) context_.declared_size.reset();
    ready_.push_back({.kind = item.kind == Item::total && boards_ > 0 ? Record::total : kind,
                      .note = {item.at, item.message ? *item.message : item.text},
                      .size = size});
  } else if (item.kind == Item::prose) {
    words_at_ = item.at;
  } else if (item.kind == Item::end) {
    settle_heading(after_boards);
    end_ = item.at;
    ends_without_answer_ = item.follows_answer;
    return false;
  }
  return true;
}

void RecordReader::apply_setting(const Item& setting) {
  if (setting.label->has(role::kBase)) {
    base_in(setting);
    if (setting.label->link == 0 && setting.at.line == last_line_) return;
    base_ = setting;
    return;
  }
  // Facts such as `num(1). num(2).` list the rows.
  const bool lists_rows = setting.label->link == '(' && setting.label->has(role::kRange);
  const int at_least = lists_rows && is_listing_rows_ ? *context_.declared_size : 0;
  context_.declared_size = std::max(size_in(setting), at_least);
  is_listing_rows_ = lists_rows;
  is_size_new_ = true;
}

void RecordReader::add_board(Group group) {
  const Item& item = group.item;
  const Label& label = *item.label;
  Record record = {.kind = Record::board, .note = {item.at, ""}};
  const bool is_statement = label.link != 0 && label.link != '(';
  if (group.kind != Group::board && is_statement && label.has(role::kBlocked | role::kDiagonals) &&
      !label.has(role::kSolution)) {
    throw Fragment{{label.at,
                    in_both("{} is part of a puzzle, not a board", "{} 是谜题的一部分，而不是棋盘",
                            quote(label.text)),
                    "puzzle"}};
  }
  const int queens = group.kind == Group::squares ? item.count() / 2 : item.count();
  if (group.kind != Group::board && label.text == "queens" && label.object != 0 &&
      queens < context_.declared_size && groups_.has_blocked_later_in(label.object)) {
    throw Fragment{{label.at,
                    Phrase{"these are the given queens of a puzzle, not a board",
                           "这些是谜题给定的皇后，而不是棋盘"},
                    "puzzle"}};
  }
  Context context = context_;
  if (base_ && (base_->label->link != 0 || !context.options.base) &&
      (base_->label->object == 0 || base_->label->object == label.object))
    context.options.base = base_->values[0];
  if (const auto base = label.object == 0 ? std::nullopt : groups_.base_later_in(label.object);
      base == 0 || base == 1)
    context.options.base = base;
  if (label.link == '(' && group.kind == Group::squares)
    context.options.base = item.extent.zeros > 0 ? 0 : 1;
  const bool counts_squares = group.kind == Group::squares && context_.heading == item.count() / 2;
  const bool is_digits = item.bracket == 'd';
  // A serial number is no size.
  if (boards_ > 0 && context.heading == boards_ + 1 && group.kind == Group::squares)
    context.heading.reset();
  ParsedBoard board = group.kind == Group::board
                          ? std::move(group.parsed)
                          : (group.kind == Group::columns ? interpret_columns : interpret_squares)(
                                std::move(group.item), context);
  if (context_.declared_size && context_.declared_size != board.size && !board.misshapen) {
    board.misshapen = {record.note.at, in_both("the size is {} here, but was given as {}",
                                               "这里的大小是 {}，而给定的是 {}", board.size,
                                               *context_.declared_size)};
  }
  if (counts_squares || context_.heading == board.size || context_.heading == boards_ + 1 ||
      context_.heading == 1)
    context_.heading.reset();
  settle_heading(Record::heading);
  ++boards_;
  last_line_ = record.note.at.line;
  is_listing_rows_ = is_size_new_ = false;
  // Words such as `0-indexed` are about the next board alone.
  if (base_ && base_->label->link == 0) base_.reset();
  context_.previous_size = board.size;
  context_.previous_had_size = board.starts_with_size;
  context_.previous_was_digits = is_digits;
  record.size = board.size;
  record.reading = {Board{board.size, std::move(board.queens)}, std::move(board.spelling),
                    record.note.at.line};
  if (!board.columns.empty()) record.reading.board = Solution(std::move(board.columns));
  record.misshapen = std::move(board.misshapen);
  record.is_drawn = board.is_drawn;
  record.blocked = std::move(board.blocked);
  ready_.push_back(std::move(record));
}

}  // namespace nqueens::formats
