#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/decoder.hpp"

namespace nqueens::formats {

// Both count from 1, and columns count characters.
struct Position {
  std::int64_t line = 1;
  std::int64_t column = 1;
};

inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
inline bool is_letter(int c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
inline bool is_blank(int c) { return c == ' ' || c == '\t'; }
inline bool is_one_of(int c, std::string_view set) {
  for (const char member : set) {
    if (member == c) return true;
  }
  return false;
}

// A cursor in decoded text, which reads no further than it is asked to look.
class Scanner {
 public:
  static constexpr int kEnd = -1;

  Scanner(Source source, std::string name) : decoder_(std::move(source)), name_(std::move(name)) {}

  int peek(std::size_t ahead = 0) {
    if (next_ + ahead >= text_.size() && !fill(ahead + 1)) return kEnd;
    return static_cast<unsigned char>(text_[next_ + ahead]);
  }

  bool at_line_end() { return peek() == '\n' || peek() == kEnd; }

  // The rest of the line from `ahead`, or its first `most` bytes. Views last until the next peek.
  std::string_view peek_line(std::size_t most, std::size_t ahead = 0);
  // The text up to a space or one of `stops`, cut short if it is too long to mean anything.
  std::string_view peek_word(std::string_view stops);
  // Whatever has been decoded already, for loops that cannot afford a call for each byte.
  [[nodiscard]] std::string_view at_hand() const { return std::string_view(text_).substr(next_); }

  // Passes bytes that have been peeked at.
  void skip(std::size_t count = 1);
  // The same, when they are known to be ASCII and on one line.
  void skip_plain(std::size_t count) {
    next_ += count;
    position_.column += static_cast<std::int64_t>(count);
  }
  void skip_any_of(std::string_view set) {
    while (is_one_of(peek(), set)) skip();
  }
  // Passes `text` if it comes next.
  bool accept(std::string_view text);
  // Stops before the line's end.
  void skip_rest_of_line();

  [[nodiscard]] Position position() const { return position_; }

  [[noreturn]] void fail(Position where, std::string_view message) const;
  [[noreturn]] void fail(std::string_view message) const { fail(position_, message); }
  // Says that what comes next is not what was `expected`.
  [[noreturn]] void fail_expecting(std::string_view expected);

 private:
  bool fill(std::size_t count);

  Decoder decoder_;
  std::string name_;
  std::string text_;
  std::size_t next_ = 0;
  Position position_;
};

}  // namespace nqueens::formats
