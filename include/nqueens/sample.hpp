#pragma once

#include <cstdint>

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/export.hpp>
#include <nqueens/list.hpp>

namespace nqueens {

struct SampleOptions {
  /// A seed gives the same boards on every platform and with any number of threads. Asking for
  /// more boards only adds to the end.
  std::uint64_t seed = 0;
  /// Progress counts units: first all, and then those in which boards were drawn.
  Control control = {};
};

/// Draws `boards` solutions, each exactly uniformly and on its own, so they may repeat. Each has
/// passed `find_faults`. Returns how many it visited, which is 0 if there is no solution. `visit`
/// runs on the calling thread.
///
/// It counts the puzzle first, so it has the limits and the cost of `count`, and throws as that
/// does. A thousand boards of size 20 then cost about one more count.
NQUEENS_API std::uint64_t sample(const Puzzle& puzzle, std::uint64_t boards,
                                 const BoardVisitor& visit, const SampleOptions& options = {});

}  // namespace nqueens
