#pragma once

#include <cstddef>
#include <memory>

#include "kernel/counter.hpp"
#include "kernel/sliced/lane_engine.hpp"

namespace nqueens::kernel {

// A unit whose lists need more memory than this is counted in pieces.
struct ListLimits {
  std::size_t opening_bytes = std::size_t{12} << 20;   // For each row set.
  std::size_t closing_bytes = std::size_t{224} << 20;  // For each colour.
};

// The colour split, bit-sliced. docs/kernel.md explains it.
std::unique_ptr<Counter> make_sliced_counter(std::unique_ptr<LaneEngine> engine,
                                             ListLimits limits = {});

// About the most memory that such a counter takes on a board of this size.
std::size_t most_sliced_bytes(int size);

}  // namespace nqueens::kernel
