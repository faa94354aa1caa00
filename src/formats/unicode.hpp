#pragma once

#include <string>
#include <string_view>

namespace nqueens::formats {

inline constexpr char32_t kUnknownCharacter = 0xFFFD;
inline constexpr std::size_t kLongestCharacter = 4;  // In bytes, in any encoding.

struct Character {
  char32_t code = 0;
  std::size_t length = 0;  // In bytes.
};

// The first character of UTF-8 text, or of the punctuation that Windows calls ANSI.
Character first_character(std::string_view bytes);

void append_utf8(char32_t code, std::string& text);

// The ASCII character that a full-width or typographic one stands for, or else itself.
char32_t plain_form(char32_t code);

// Byte-order marks, zero-width spaces and the like.
bool is_invisible(char32_t code);

}  // namespace nqueens::formats
