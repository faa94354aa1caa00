#pragma once

#include <vector>

#include <nqueens/board.hpp>

namespace nqueens::verify {

// The oracle for tests: every solution in order, as the column of each row's queen, found in the
// plainest way. For small boards only.
std::vector<std::vector<int>> all_solutions(const Puzzle& puzzle);

}  // namespace nqueens::verify
