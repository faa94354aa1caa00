#pragma once

#include <cstdint>

#include <nqueens/board.hpp>

#include "board/random.hpp"

namespace nqueens {

// Has about `open_in_row` open squares in each row. Its blocked squares are sorted.
inline Puzzle sparse_puzzle(int size, int open_in_row, Random& random) {
  Puzzle puzzle = {size};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const bool is_open = static_cast<int>(random.below(size)) < open_in_row;
      if (!is_open) puzzle.blocked.push_back({row, column});
    }
  }
  return puzzle;
}

// Small enough for the oracle. Its given queens may clash, repeat, or stand on blocked squares.
inline Puzzle random_puzzle(std::uint64_t seed) {
  Random random(seed);
  const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
  const int size = 1 + below(10);
  Puzzle puzzle = sparse_puzzle(size, size - below(size / 2 + 1), random);
  for (int queens = below(3); queens > 0; --queens) {
    puzzle.queens.push_back({below(size), below(size)});
  }
  return puzzle;
}

}  // namespace nqueens
