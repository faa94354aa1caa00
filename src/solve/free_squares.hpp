#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <nqueens/board.hpp>

namespace nqueens::solving {

// Which diagonals hold a queen, in half a byte for each row of the board.
class Diagonals {
 public:
  explicit Diagonals(int size);

  [[nodiscard]] bool are_free(Square square) const {
    return ((bit(rising(square)) | bit(falling(square))) & 1) == 0;
  }

  // Takes a square's diagonals if they were free, and frees them if they were taken.
  void flip(Square square) {
    for (const std::uint32_t line : {rising(square), falling(square)}) {
      words_[line / 64] ^= std::uint64_t{1} << line % 64;
    }
  }

  void prefetch(Square square) const {
    __builtin_prefetch(&words_[rising(square) / 64]);
    __builtin_prefetch(&words_[falling(square) / 64]);
  }

 private:
  static std::uint32_t rising(Square square) { return square.row + square.column; }
  [[nodiscard]] std::uint32_t falling(Square square) const {
    return 3 * size_ + square.row - square.column;
  }
  [[nodiscard]] std::uint64_t bit(std::uint32_t line) const {
    return words_[line / 64] >> line % 64;
  }

  std::uint32_t size_;
  std::vector<std::uint64_t> words_;
};

// The rows, or the columns, without a queen. Memory follows the queens and not the board.
class FreeLines {
 public:
  FreeLines(int size, std::span<const Square> queens, int Square::* line);

  [[nodiscard]] int count() const { return count_; }
  int operator[](int index) const {
    if (free_before_.empty()) return index;
    const auto taken = std::ranges::upper_bound(free_before_, index) - free_before_.begin();
    return index + static_cast<int>(taken);
  }
  [[nodiscard]] std::vector<int> all() const;

 private:
  int count_;
  std::vector<int> free_before_;  // For each taken line, ascending.
};

// What is left of a puzzle of any size, with any number of rows to fill.
struct FreeSquares {
  // The queens must be distinct, and not attack each other. The blocked squares must be sorted and
  // outlive this.
  FreeSquares(int size, std::span<const Square> queens, std::span<const Square> sorted_blocked);

  // For a square on a free row and a free column.
  [[nodiscard]] bool is_open(Square square) const {
    if (blocked.empty()) return diagonals.are_free(square);
    return diagonals.are_free(square) && !std::ranges::binary_search(blocked, square);
  }

  FreeLines rows;
  FreeLines columns;
  Diagonals diagonals;
  std::span<const Square> blocked;
};

}  // namespace nqueens::solving
