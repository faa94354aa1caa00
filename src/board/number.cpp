#include <nqueens/error.hpp>
#include <nqueens/number.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"

namespace nqueens {
namespace {

constexpr Count kLargest = ~Count{0};

std::string with_ascii_digits(std::string_view text) {
  constexpr std::string_view kFullWidthZero = "０";
  constexpr std::string_view kFullWidthNine = "９";
  std::string result;
  while (!text.empty()) {
    const std::string_view next = text.substr(0, kFullWidthZero.size());
    const bool is_full_width = next >= kFullWidthZero && next <= kFullWidthNine;
    result +=
        is_full_width ? static_cast<char>('0' + next.back() - kFullWidthZero.back()) : next[0];
    text.remove_prefix(is_full_width ? next.size() : 1);
  }
  return result;
}

Count append_digit(Count value, int digit, std::string_view text) {
  if (value > (kLargest - digit) / 10) throw InputError(formatted("{} is too large", quote(text)));
  return value * 10 + digit;
}

Count parse_digits(std::string_view digits, std::string_view text) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    throw InputError(formatted("{} is not a whole number from 0 up", quote(text)));
  }
  Count value = 0;
  for (const char digit : digits) value = append_digit(value, digit - '0', text);
  return value;
}

}  // namespace

std::string to_string(Count count) { return formatted("{}", count); }

Count parse_number(std::string_view text) {
  const std::string ascii = with_ascii_digits(text);
  const std::size_t mark = ascii.find_first_of("eE");
  Count value = parse_digits(ascii.substr(0, mark), text);
  if (mark == std::string::npos) return value;
  for (Count zeros = parse_digits(ascii.substr(mark + 1), text); zeros > 0 && value > 0; --zeros) {
    value = append_digit(value, 0, text);
  }
  return value;
}

}  // namespace nqueens
