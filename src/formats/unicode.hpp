#pragma once

#include <string>
#include <string_view>

namespace nqueens::formats {

inline constexpr char32_t kUnknownCharacter = 0xFFFD;

struct Character {
  char32_t code = 0;
  std::size_t length = 0;  // In bytes; 0 if the text ends inside the character.
};

// The first character of UTF-8 text. Bytes that are not UTF-8 are tried as the punctuation of GBK
// and Windows-1252, which is all that those can add to a board.
Character first_character(std::string_view bytes);

// The first character of UTF-16 or UTF-32 text, whose code units have `unit` bytes.
Character first_wide_character(std::string_view bytes, std::size_t unit, bool big_endian);

void append_utf8(char32_t code, std::string& text);

// The ASCII character that a full-width or typographic one stands for, or else itself.
char32_t plain_form(char32_t code);

// Byte-order marks, zero-width spaces and the like.
bool is_invisible(char32_t code);

}  // namespace nqueens::formats
