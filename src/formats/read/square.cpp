
#include <algorithm>

#include <nqueens/error.hpp>
#include <nqueens/number.hpp>
#include <nqueens/read.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "board/validate.hpp"
#include "formats/decoder.hpp"
#include "formats/text.hpp"

namespace nqueens {
namespace {

// Any number too large for a board comes back as one that is just too large.
std::optional<int> index_in(std::string_view text) {
  try {
    return static_cast<int>(
        std::min<Count>(parse_number(formats::trimmed(text, " ")), kMaxSize + 1));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Square parse_square(std::string_view text, int size, int base) {
  validate(Board{size});
  validate_base(base);
  const std::string plain = formats::decoded(text);
  const std::string_view name = formats::trimmed(plain, " ()[]");
  const bool is_chess = !name.empty() && formats::is_letter(name.front());
  const std::size_t comma = name.find(',');

  std::optional<Square> square;
  if (is_chess) {
    const auto rank = index_in(name.substr(1));
    if (rank) square = Square{size - *rank, (name.front() | 0x20) - 'a'};
  } else if (comma != std::string_view::npos) {
    const auto row = index_in(name.substr(0, comma));
    const auto column = index_in(name.substr(comma + 1));
    if (row && column) square = Square{*row - base, *column - base};
  }
  if (!square) throw InputError(formatted("{} is not a square like b4 or ROW,COL", quote(text)));

  const auto [least, most] = std::minmax(square->row, square->column);
  if (least >= 0 && most < size) return *square;
  throw InputError(formatted("{} is off a board of size {}{}", quote(text), size,
                             is_chess ? "" : formatted(", counting from {}", base)));
}

}  // namespace nqueens
