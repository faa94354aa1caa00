#include "judge/input.hpp"

#include <charconv>
#include <utility>

#include <nqueens/error.hpp>

#include "board/quote.hpp"

namespace nqueens::judging {
namespace {

bool holds(Range range, std::int64_t value) { return value >= range.least && value <= range.most; }

}  // namespace

Input::Input(Source source, std::string name, const JudgeOptions& options)
    : text_(formats::Decoder(std::move(source))), name_(std::move(name)), options_(options) {}

int Input::number(Phrase what, Range possible, Range stated) {
  const std::string_view name = what.in(language());
  if (at_end()) fail_at_end(name);
  const std::string_view word = text_.peek_word("");
  const char* const end = word.data() + word.size();
  const bool has_plus = word[0] == '+' && formats::is_digit(formats::at(word, 1));
  std::int64_t value = 0;
  const auto [rest, error] = std::from_chars(word.data() + int{has_plus}, end, value);
  if (word.find('\0') < word.size())
    fail(position(), std::string(formats::kNotText.in(language())));
  if (rest != end) {
    fail(position(), say(language(), "{} must be a whole number, not {}", "{}应为整数，却是 {}",
                         name, quote(word)));
  }
  if (error != std::errc{}) fail_outside(name, quote(word), possible);
  const std::size_t length = word.size();
  check(what, value, possible, stated);
  skip(length);
  return static_cast<int>(value);
}

void Input::check(Phrase what, std::int64_t value, Range possible, Range stated) {
  const std::string_view name = what.in(language());
  if (!holds(possible, value)) fail_outside(name, std::to_string(value), possible);
  if (holds(stated, value)) return;
  warn(what.english, position(),
       value < stated.least ? say(language(), "{} is {}, but the problem promises at least {}",
                                  "{}是 {}，而题目保证至少为 {}", name, value, stated.least)
                            : say(language(), "{} is {}, but the problem promises at most {}",
                                  "{}是 {}，而题目保证至多为 {}", name, value, stated.most));
}

int Input::index(Phrase what, int size, int base) {
  return number(what, {base, base + size - 1}) - base;
}

Square Input::square(int size, int base) {
  return {index({"a row", "行号"}, size, base), index({"a column", "列号"}, size, base)};
}

std::vector<Square> Input::squares(int count, int size, int base) {
  std::vector<Square> listed;
  while (std::ssize(listed) < count) listed.push_back(square(size, base));
  return listed;
}

std::vector<Square> Input::grid(int size, std::string_view symbols) {
  std::vector<Square> marked;
  for (int row = 0; row < size; ++row) {
    if (at_end()) fail_at_end(say(language(), "row {} of the board", "棋盘的第 {} 行", row + 1));
    const formats::Position start = position();
    std::int64_t length = 0;
    for (; formats::is_one_of(text_.peek(), symbols); ++length) {
      if (text_.peek() == symbols[1] && length < size) {
        marked.push_back({row, static_cast<int>(length)});
      }
      skip(1);
      text_.skip_any_of(" \t");
    }
    if (text_.peek() != '\n' && text_.peek() != formats::Scanner::kEnd) {
      fail(position(),
           say(language(), "a square must be '{}' or '{}', not {}",
               "格子应为 '{}' 或 '{}'，却是 {}", symbols[0], symbols[1], quoted_word()));
    }
    if (length != size) {
      fail(start, say(language(), "row {} of the board has a length of {}, not {}",
                      "棋盘的第 {} 行有 {} 个格子，应为 {} 个", row + 1, length, size));
    }
  }
  return marked;
}

bool Input::accept(std::string_view text) {
  if (at_end() || !text_.accept(text)) return false;
  after_last_word_ = text_.position();
  return true;
}

bool Input::accept_word(std::string_view word) {
  return !at_end() && text_.peek_word("") == word && accept(word);
}

bool Input::at_end() {
  text_.skip_any_of(" \t\n");
  return text_.peek() == formats::Scanner::kEnd;
}

formats::Position Input::position() { return at_end() ? after_last_word_ : text_.position(); }

std::string Input::quoted_word() { return quote(at_end() ? "" : text_.peek_word("")); }

void Input::warn(std::string_view topic, formats::Position where, const std::string& message) {
  if (!options_.on_warning || !topics_told_.insert(topic).second) return;
  options_.on_warning(say(language(), "{}, line {}: warning: {}", "{}，第 {} 行：警告：{}",
                          printable(name_), where.line, message));
}

void Input::fail(formats::Position where, std::string reason) const {
  throw ParseError(name_, where.line, where.column, std::move(reason));
}

void Input::fail_at_end(std::string_view what) const {
  fail(after_last_word_,
       say(language(), "the input ends where {} is due", "输入提前结束，缺少{}", what));
}

void Input::fail_outside(std::string_view what, std::string_view value, Range possible) {
  fail(position(),
       say(language(), "{} is {}, outside the limits of {} to {}",
           "{}是 {}，超出了 {} 至 {} 的限制", what, value, possible.least, possible.most));
}

void Input::skip(std::size_t count) {
  text_.skip(count);
  after_last_word_ = text_.position();
}

}  // namespace nqueens::judging
