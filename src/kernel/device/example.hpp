#pragma once

#include <cstddef>

#include "kernel/counter.hpp"

namespace nqueens::kernel {

// A broad unit of the empty board, cut down to so many sets of rows of each parity, and of even
// columns. It is for trying a device out.
ColourUnit example_unit(int size, std::size_t row_sets, std::size_t column_sets);

}  // namespace nqueens::kernel
