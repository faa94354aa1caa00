#include "solve/free_squares.hpp"

#include "platform/memory.hpp"

namespace nqueens::solving {

Diagonals::Diagonals(int size) : size_(size) {
  const std::size_t words = size / 16 + 1;
  platform::reserve_for_random_access(words_, words);
  words_.resize(words);
}

FreeLines::FreeLines(int size, std::span<const Square> queens, int Square::* line)
    : count_(size - static_cast<int>(queens.size())) {
  for (const Square queen : queens) free_before_.push_back(queen.*line);
  std::ranges::sort(free_before_);
  int taken = 0;
  for (int& lines_before : free_before_) lines_before -= taken++;
}

std::vector<int> FreeLines::all() const {
  std::vector<int> lines(count_);
  for (int index = 0; index < count_; ++index) lines[index] = (*this)[index];
  return lines;
}

FreeSquares::FreeSquares(int size, std::span<const Square> queens,
                         std::span<const Square> sorted_blocked)
    : rows(size, queens, &Square::row),
      columns(size, queens, &Square::column),
      diagonals(size),
      blocked(sorted_blocked) {
  for (const Square queen : queens) diagonals.flip(queen);
}

}  // namespace nqueens::solving
