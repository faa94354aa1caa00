#pragma once

#include <cstddef>
#include <memory>

#include "count/kernel.hpp"
#include "count/sliced/lane_engine.hpp"

namespace nqueens::counting {

// What one list of openings or closings may take. A unit with longer ones is counted in pieces.
inline constexpr std::size_t kMostListBytes = std::size_t{96} << 20;

// The colour split, bit-sliced. docs/kernel.md explains it.
std::unique_ptr<Counter> make_sliced_counter(std::unique_ptr<LaneEngine> engine,
                                             std::size_t most_list_bytes = kMostListBytes);

}  // namespace nqueens::counting
