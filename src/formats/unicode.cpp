#include "formats/unicode.hpp"

#include <bit>

namespace nqueens::formats {
namespace {

unsigned char byte_at(std::string_view bytes, std::size_t index) { return bytes[index]; }

bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

char32_t checked(char32_t code) {
  return is_surrogate(code) || code > 0x10FFFF ? kUnknownCharacter : code;
}

char32_t from_gbk(unsigned lead, unsigned trail) {
  if (lead == 0xA3 && trail > 0xA0 && trail < 0xFF) return trail - 0x80;  // Full-width ASCII.
  constexpr std::string_view kTrails =
      "\xA1\xA2\xA3\xA4\xAE\xAF\xB0\xB1\xBE\xBF\xC1\xF0\xF1\xF5\xF6";
  constexpr std::u32string_view kSymbols = U"\u3000、。·‘’“”【】×○●□■";
  const std::size_t index = kTrails.find(static_cast<char>(trail));
  return lead == 0xA1 && index != std::string_view::npos ? kSymbols[index] : kUnknownCharacter;
}

Character first_legacy_character(std::string_view bytes) {
  constexpr std::string_view kWindowsBytes = "\x91\x92\x93\x94\x96\x97\xA0\xB7";
  constexpr std::u32string_view kWindowsSymbols = U"‘’“”–—\u00A0·";
  const std::size_t index = kWindowsBytes.find(bytes[0]);
  if (index != std::string_view::npos) return {kWindowsSymbols[index], 1};
  if (bytes.size() < 2) return {};
  if (byte_at(bytes, 1) < 0x80) return {kUnknownCharacter, 1};
  return {from_gbk(byte_at(bytes, 0), byte_at(bytes, 1)), 2};
}

char32_t first_unit(std::string_view bytes, std::size_t unit, bool big_endian) {
  char32_t value = 0;
  for (std::size_t i = 0; i < unit; ++i) {
    value = value << 8 | byte_at(bytes, big_endian ? i : unit - 1 - i);
  }
  return value;
}

}  // namespace

Character first_character(std::string_view bytes) {
  const unsigned char lead = byte_at(bytes, 0);
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xC2 || lead > 0xF4) return first_legacy_character(bytes);
  const std::size_t length = std::countl_one(lead);
  char32_t code = lead & (0x7F >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (i == bytes.size()) return {};
    if ((byte_at(bytes, i) & 0xC0) != 0x80) return first_legacy_character(bytes);
    code = code << 6 | (byte_at(bytes, i) & 0x3F);
  }
  const bool is_overlong = length > 2 && code < (length == 3 ? 0x800 : 0x10000);
  return {is_overlong ? kUnknownCharacter : checked(code), length};
}

Character first_wide_character(std::string_view bytes, std::size_t unit, bool big_endian) {
  if (bytes.size() < unit) return {};
  const char32_t high = first_unit(bytes, unit, big_endian);
  if (unit == 4 || high < 0xD800 || high > 0xDBFF) return {checked(high), unit};
  if (bytes.size() < 4) return {};
  const char32_t low = first_unit(bytes.substr(2), unit, big_endian);
  if (low < 0xDC00 || low > 0xDFFF) return {kUnknownCharacter, unit};
  return {0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00), 4};
}

void append_utf8(char32_t code, std::string& text) {
  const int following = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
  const unsigned mark = following == 0 ? 0 : 0xFF80 >> following;
  text += static_cast<char>(mark | code >> 6 * following);
  for (int i = following - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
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
