#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include <nqueens/read.hpp>

namespace nqueens {

// Gives `text` in pieces of at most `step` bytes, as a pipe might.
inline Source source_of(std::string_view text, std::size_t step) {
  return [text, step](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), std::min(step, buffer.size()));
    text.remove_prefix(size);
    return size;
  };
}

inline Board board_of(const Reading& reading) {
  const auto* columns = std::get_if<Solution>(&reading.board);
  if (columns == nullptr) return std::get<Board>(reading.board);
  Board board = {columns->size()};
  for (int row = 0; row < board.size; ++row) board.queens.push_back({row, (*columns)[row]});
  return board;
}

}  // namespace nqueens
