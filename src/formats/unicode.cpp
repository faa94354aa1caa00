#include "formats/unicode.hpp"

#include <utf8.h>

#include <iterator>

namespace nqueens::formats {
namespace {

// Notepad's "ANSI" and Excel's CSV are in the system's code page, and do not say which. No library
// could decode them without a guess. But all that Windows-1252 and GBK can add to a board is
// punctuation and full-width digits, and their bytes for those differ.
Character first_ansi_character(std::string_view bytes) {
  constexpr std::string_view kWestern = "\x91\x92\x93\x94\x96\x97\xA0\xB7";
  constexpr std::string_view kChinese =
      "\xA1\xA2\xA3\xA4\xAE\xAF\xB0\xB1\xBE\xBF\xC1\xF0\xF1\xF5\xF6";
  if (const std::size_t i = kWestern.find(bytes[0]); i < kWestern.size()) {
    return {U"‘’“”–—\u00A0·"[i], 1};
  }
  const unsigned char second = bytes.size() > 1 ? bytes[1] : 0;
  if (second < 0x80) return {kUnknownCharacter, 1};
  if (bytes[0] == '\xA3' && second > 0xA0 && second < 0xFF) return {second - 0x80U, 2};
  const std::size_t i = bytes[0] == '\xA1' ? kChinese.find(bytes[1]) : kChinese.size();
  return {i < kChinese.size() ? U"\u3000、。·‘’“”【】×○●□■"[i] : kUnknownCharacter, 2};
}

}  // namespace

Character first_character(std::string_view bytes) {
  if (static_cast<unsigned char>(bytes[0]) < 0x80) return {static_cast<char32_t>(bytes[0]), 1};
  const std::string_view longest = bytes.substr(0, kLongestCharacter);
  auto end = longest.begin();
  if (utf8::find_invalid(end, longest.end()) == end) return first_ansi_character(bytes);
  const char32_t code = utf8::unchecked::next(end);
  return {code, static_cast<std::size_t>(end - longest.begin())};
}

void append_utf8(char32_t code, std::string& text) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

char32_t plain_form(char32_t code) {
  if (code == '\f' || code == '\v') return ' ';
  if (code < 0x80) return code;
  if (code >= U'！' && code <= U'～') return code - U'！' + '!';
  if (code >= 0x2000 && code <= 0x200A) return ' ';
  constexpr std::u32string_view kFancy =
      U"\u00A0\u202F\u3000\u0085\u2028\u2029、。【】‘’“”‐‑–—−│┃║→⇒↦⟨⟩";
  constexpr std::string_view kPlain = "   \n\n\n,.[]''\"\"-----|||:::()";
  static_assert(kFancy.size() == kPlain.size());
  const std::size_t index = kFancy.find(code);
  return index == std::u32string_view::npos ? code : kPlain[index];
}

bool is_invisible(char32_t code) {
  return code == 0xFEFF || code == 0x2060 || (code >= 0x200B && code <= 0x200F) || code == 0xFE0E ||
         code == 0xFE0F;
}

}  // namespace nqueens::formats
