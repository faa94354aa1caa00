// fmt::format, but out of line. We use fmt as headers alone, and each file that called it would
// spend six seconds compiling its own copy.
#pragma once

#include <fmt/format.h>

#include <string>

namespace nqueens {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values);

template <typename... Values>
std::string formatted(fmt::format_string<Values...> pattern, Values&&... values) {
  // Old releases of fmt lack `get`, and new ones deprecate the conversion.
  if constexpr (requires { pattern.get(); }) {
    return formatted_from(pattern.get(), fmt::make_format_args(values...));
  } else {
    return formatted_from(pattern, fmt::make_format_args(values...));
  }
}

}  // namespace nqueens
