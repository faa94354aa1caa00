#pragma once

#include <memory>

#include "kernel/counter.hpp"

// The two classic methods, which build every solution of a unit, one row after another. They search
// once for each pair of row sets, so they check the other kernels, but are slower than the plain
// programs in bench/textbook.cpp.
namespace nqueens::kernel {

// Tests each square against every queen above it.
std::unique_ptr<Counter> make_row_checking_counter();

// Keeps the attacked squares in three bit masks.
std::unique_ptr<Counter> make_bitmask_counter();

}  // namespace nqueens::kernel
