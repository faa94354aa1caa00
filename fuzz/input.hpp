#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <nqueens/read.hpp>

#include "../tests/unit/text_source.hpp"

namespace nqueens::fuzz {

inline void require(bool condition) {
  if (!condition) std::abort();
}

// Options come from the length, so that every corpus file is plain text.
inline ReadOptions options_for(std::size_t length) {
  ReadOptions options;
  if (length % 3 == 0) options.size = static_cast<int>(length / 3 % 9);
  if (length % 5 < 2) options.base = static_cast<int>(length % 5);
  if (length % 7 < 3) options.star = static_cast<Star>(length % 7);
  if (length % 11 == 0) options.diagonals = 1;
  return options;
}

}  // namespace nqueens::fuzz
