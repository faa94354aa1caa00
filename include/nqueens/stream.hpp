#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

namespace nqueens {

/// Takes the next piece of some output. What it throws passes through to the caller.
using Sink = std::function<void(std::string_view bytes)>;

/// Stores the next bytes of some input in `buffer` and returns how many, or 0 at the end.
using Source = std::function<std::size_t(std::span<char> buffer)>;

}  // namespace nqueens
