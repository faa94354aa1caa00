#pragma once

#include <compare>
#include <span>
#include <utility>
#include <vector>

namespace nqueens {

/// The largest board that any call accepts. Most have a lower limit, which they state.
inline constexpr int kMaxSize = 1'000'000'000;

/// Rows count from the top and columns from the left. In the library both start at 0.
struct Square {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
};

/// Any placement of queens, right or wrong.
struct Board {
  int size = 0;
  std::vector<Square> queens = {};

  friend bool operator==(const Board&, const Board&) = default;
};

/// A size, with any queens that a solution must keep and any squares that it must avoid.
struct Puzzle {
  int size = 0;
  std::vector<Square> queens = {};
  std::vector<Square> blocked = {};

  [[nodiscard]] bool is_empty() const { return queens.empty() && blocked.empty(); }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// A view of a board with one queen in each row: the column of each row's queen.
using Columns = std::span<const int>;

/// A board with one queen in each row, either stored or computed row by row from a rule, so that
/// a constructed board of any size takes no memory.
class Solution {
 public:
  using Rule = int (*)(int size, int row);

  Solution() = default;
  explicit Solution(std::vector<int> columns)
      : size_(static_cast<int>(columns.size())), columns_(std::move(columns)) {}
  Solution(int size, Rule rule) : size_(size), rule_(rule) {}

  [[nodiscard]] int size() const { return size_; }

  /// The column of the queen in `row`.
  int operator[](int row) const { return rule_ != nullptr ? rule_(size_, row) : columns_[row]; }

 private:
  int size_ = 0;
  std::vector<int> columns_;
  Rule rule_ = nullptr;
};

}  // namespace nqueens
