#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>

#include "board/residual.hpp"

namespace nqueens::search {

inline constexpr int kMaxEndgameRows = 15;

// A solution of a residual. Each row has four bits, the last row lowest, which hold an index
// into the residual's columns.
using Ending = std::uint64_t;

// Writes an ending's queens into `board`, which holds the column of each row.
inline void fill_in(const Residual& residual, Ending ending, std::span<int> board) {
  for (std::size_t i = residual.rows.size(); i-- > 0; ending >>= 4) {
    board[residual.rows[i]] = residual.columns[ending & 15];
  }
}

using EndingSink = std::function<void(std::span<const Ending>)>;

// Hands over every solution of a residual with at most kMaxEndgameRows rows, in lexicographic
// order, a batch at a time. Throws Stopped.
void list_endings(const Residual& residual, const EndingSink& sink, const std::stop_token& stop);

}  // namespace nqueens::search
