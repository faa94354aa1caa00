#pragma once

#include <cstddef>
#include <memory>

#include "kernel/cuda/counter.hpp"

namespace nqueens::kernel::cuda {

// While some prepare a batch, check one or launch its small steps, the others keep the card busy.
inline constexpr int kThreadsForCard = 4;

// One thread's share of the memory that is free.
Settings memory_for_thread(std::size_t free_bytes);

// As make_counter, but with less memory if another program has taken some meanwhile.
std::unique_ptr<Counter> make_fitted_counter(const std::shared_ptr<const Context>& context,
                                             Settings settings);

struct ClosingTimes {
  double matrix = 0;
  double popcount = 0;

  [[nodiscard]] Closing faster() const {
    return matrix <= popcount ? Closing::matrix : Closing::popcount;
  }
};

// Times both on one piece of a board. Throws SystemError if their tallies differ.
ClosingTimes time_closings(const std::shared_ptr<const Context>& context, Settings settings);

}  // namespace nqueens::kernel::cuda
