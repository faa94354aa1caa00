#include "board/quote.hpp"

#include <fmt/core.h>

namespace nqueens {

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string result = "'";
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    const bool continues_character = (code & 0xC0) == 0x80;
    if (result.size() > kLongest + (continues_character ? 3 : 0)) return result + "...'";
    result += code < ' ' || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
  }
  return result + "'";
}

}  // namespace nqueens
