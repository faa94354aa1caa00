#pragma once

#include <cstddef>
#include <memory>

#include "kernel/counter.hpp"
#include "kernel/cuda/arguments.hpp"
#include "kernel/cuda/driver.hpp"

namespace nqueens::kernel::cuda {

// See close.cuh.
enum class Closing { matrix, popcount };

// No setting changes a tally.
struct Settings {
  Closing closing = Closing::matrix;
  std::size_t arena_bytes = 0;
  std::size_t table_bytes = 0;
  // Only tests lower these. A cell is a Word, and the products of 2^16 cells must add up in 64
  // bits.
  Word most_in_word = ~Word{0};
  Word most_in_cell = (Word{1} << 24) - 1;
};

// Throws OutOfMemory if the card has too little for these settings.
std::unique_ptr<Counter> make_counter(std::shared_ptr<const Context> context,
                                      const Settings& settings);

}  // namespace nqueens::kernel::cuda
