#include "board/formatted.hpp"

std::string nqueens::formatted_from(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}
