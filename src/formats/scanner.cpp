#include "formats/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <nqueens/error.hpp>

#include "board/quote.hpp"

namespace nqueens::formats {

bool Scanner::fill(std::size_t count) {
  text_.erase(0, next_);
  next_ = 0;
  while (text_.size() < count) {
    if (!decoder_.append_to(text_)) return false;
  }
  return true;
}

std::string_view Scanner::peek_line(std::size_t most, std::size_t ahead) {
  std::size_t end = ahead;
  while (end < ahead + most && peek(end) != kEnd && peek(end) != '\n') {
    const std::string_view known = at_hand().substr(0, ahead + most);
    end = std::min(known.find('\n', end), known.size());
  }
  return end == ahead ? "" : at_hand().substr(ahead, end - ahead);
}

std::string_view Scanner::peek_word(std::string_view stops) {
  constexpr std::size_t kLongest = 256;
  std::size_t length = 0;
  for (; length < kLongest; ++length) {
    const int c = peek(length);
    if (c == kEnd || c == '\n' || is_blank(c) || is_one_of(c, stops)) break;
  }
  return at_hand().substr(0, length);
}

void Scanner::skip(std::size_t count) {
  for (const char byte : at_hand().substr(0, count)) {
    ++next_;
    if (byte == '\n') {
      position_ = {position_.line + 1, 1};
    } else if ((byte & 0xC0) != 0x80) {
      ++position_.column;
    }
  }
}

bool Scanner::accept(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (peek(i) != text[i]) return false;
  }
  skip(text.size());
  return true;
}

void Scanner::skip_rest_of_line() {
  while (!at_line_end()) skip(at_hand().find('\n'));
}

void Scanner::fail(Position where, std::string_view message) const {
  throw InputError(
      fmt::format("{}, line {}, column {}: {}", name_, where.line, where.column, message));
}

void Scanner::fail_expecting(std::string_view expected) {
  if (at_line_end()) {
    fail(fmt::format("expected {}, but the {} ends", expected, peek() == kEnd ? "text" : "line"));
  }
  const std::size_t length = std::max<std::size_t>(peek_word(",;()[]{}").size(), 1);
  fail(fmt::format("expected {}, but found {}", expected, quote(at_hand().substr(0, length))));
}

}  // namespace nqueens::formats
