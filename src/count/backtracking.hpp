#pragma once

#include <memory>

#include "count/kernel.hpp"

// The two classic methods, which build every solution of a unit, one row after another.
namespace nqueens::counting {

// Tests each square against every queen above it.
std::unique_ptr<Counter> make_row_checking_counter();

// Keeps the attacked squares in three bit masks.
std::unique_ptr<Counter> make_bitmask_counter();

}  // namespace nqueens::counting
