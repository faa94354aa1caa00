#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace nqueens {

/// Takes the next piece of some output. What it throws passes through to the caller.
using Sink = std::function<void(std::string_view bytes)>;

/// Stores the next bytes of some input in `buffer` and returns how many, or 0 at the end.
using Source = std::function<std::size_t(std::span<char> buffer)>;

/// The text must outlive it.
inline Source source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
}

/// The string must outlive it.
inline Sink sink_into(std::string& text) {
  return [&text](std::string_view bytes) { text += bytes; };
}

}  // namespace nqueens
