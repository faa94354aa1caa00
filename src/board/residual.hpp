#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <nqueens/board.hpp>

namespace nqueens {

inline constexpr int kMaxOpenRows = 64;

// What is left of a puzzle once its given queens stand, however wide the board.
struct Residual {
  int size = 0;
  std::vector<int> rows;     // Those with no given queen, ascending.
  std::vector<int> columns;  // Likewise, and as many.
  // Bit j of open[i] says that a queen may stand at (rows[i], columns[j]).
  std::vector<std::uint64_t> open;
};

// Nothing if two given queens attack each other, or one stands on a blocked square. Throws
// InputError for a malformed puzzle, or one with more than kMaxOpenRows rows to fill.
std::optional<Residual> residual_of(const Puzzle& puzzle);

}  // namespace nqueens
