#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "board/residual.hpp"
#include "parallel/stop_check.hpp"

namespace nqueens::kernel {

inline constexpr int kMaxBatchRows = 15;

// A solution of a residual. Each row has four bits, the last row lowest, which hold an index
// into the residual's columns.
using PackedSolution = std::uint64_t;

// Writes a solution's queens into `board`, which holds the column of each row.
inline void fill_in(const Residual& residual, PackedSolution solution, std::span<int> board) {
  for (std::size_t i = residual.rows.size(); i-- > 0; solution >>= 4) {
    board[residual.rows[i]] = residual.columns[solution & 15];
  }
}

using SolutionSink = std::function<void(std::span<const PackedSolution>)>;

// Hands over every solution of a residual with at most kMaxBatchRows rows, in lexicographic
// order, a batch at a time. Throws Stopped.
void search_in_batches(const Residual& residual, const SolutionSink& sink,
                       const parallel::StopCheck& stop);

}  // namespace nqueens::kernel
