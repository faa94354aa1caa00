#include "board/quote.hpp"

#include "board/formatted.hpp"

namespace nqueens {
namespace {

// How many bytes make up the control character at the start, or 0 if there is none.
std::size_t control_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < ' ' || byte(0) == 0x7F) return 1;
  // U+0080 to U+009F include a one-character form of ESC [.
  return byte(0) == 0xC2 && text.size() > 1 && (byte(1) & 0xE0) == 0x80 ? 2 : 0;
}

}  // namespace

std::string printable(std::string_view text, std::string_view kept) {
  std::string result;
  for (std::size_t to_escape = 0; !text.empty(); text.remove_prefix(1)) {
    if (to_escape == 0 && kept.find(text[0]) == std::string_view::npos) {
      to_escape = control_length(text);
    }
    if (to_escape == 0) {
      result += text[0];
    } else {
      result += formatted("\\x{:02x}", static_cast<unsigned char>(text[0]));
      --to_escape;
    }
  }
  return result;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  constexpr std::size_t kLongestCharacter = 4;
  if (text.size() <= kLongest) return "'" + printable(text) + "'";
  std::size_t end = kLongest;
  while (end < text.size() && end < kLongest + kLongestCharacter - 1 &&
         (text[end] & 0xC0) == 0x80) {
    ++end;
  }
  return "'" + printable(text.substr(0, end)) + (end < text.size() ? "...'" : "'");
}

}  // namespace nqueens
