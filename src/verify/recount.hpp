#pragma once

#include <cstdint>
#include <vector>

#include <nqueens/board.hpp>

#include "parallel/stop_check.hpp"

// Plain counters for audits, one square at a time. They share no code with the fast ones.
namespace nqueens::verify {

// The squares that a queen may take in one row.
using Choices = std::vector<Square>;

// The ways to take one square from each row with no two queens attacking.
std::uint64_t count_choices(const std::vector<Choices>& rows, const parallel::StopCheck& stop);

// The same for a board of at most 32 columns, tallied by the odd columns that are taken: column
// 2i + 1 is bit i of the index. Rows are filled in the order given.
std::vector<std::uint64_t> tally_by_odd_columns(int size, const std::vector<Choices>& rows,
                                                const parallel::StopCheck& stop);

}  // namespace nqueens::verify
