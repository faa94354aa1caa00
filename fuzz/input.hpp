#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <nqueens/read.hpp>

namespace nqueens::fuzz {

inline void require(bool condition) {
  if (!condition) std::abort();
}

// Gives `text` in pieces of at most `step` bytes, as a pipe might.
inline Source source_of(std::string_view text, std::size_t step = SIZE_MAX) {
  return [text, step](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), std::min(step, buffer.size()));
    text.remove_prefix(size);
    return size;
  };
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
