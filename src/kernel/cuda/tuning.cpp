#include "kernel/cuda/tuning.hpp"

#include <algorithm>
#include <array>

#include "kernel/device/example.hpp"

namespace nqueens::kernel::cuda {

Settings memory_for_thread(std::size_t free_bytes) {
  // A link reaches a gigabyte of an arena, and most units need three arenas.
  constexpr std::size_t kMostUseful = 4 * std::size_t{kMostInArena} * sizeof(State);
  // A quarter is left, for the lists and for other programs.
  const std::size_t bytes = std::min(free_bytes / 4 * 3 / kThreadsForCard, kMostUseful);
  return {.arena_bytes = bytes / 4 * 3, .table_bytes = bytes / 4};
}

std::unique_ptr<Counter> make_fitted_counter(const std::shared_ptr<const Context>& context,
                                             Settings settings) {
  constexpr std::size_t kLeastUseful = std::size_t{4} << 20;
  for (; settings.table_bytes >= kLeastUseful; settings.table_bytes /= 2) {
    try {
      return make_counter(context, settings);
    } catch (const OutOfMemory&) {
      settings.arena_bytes /= 2;
    }
  }
  throw OutOfMemory();
}

ClosingTimes time_closings(const std::shared_ptr<const Context>& context, Settings settings) {
  struct Piece {
    int size;
    std::size_t row_sets;
    std::size_t column_sets;
  };
  // Each is larger, until the time of the kernels outweighs that of launching them.
  constexpr std::array<Piece, 5> kPieces = {
      {{16, 3, 1}, {20, 10, 1}, {24, 10, 64}, {26, 10, 256}, {28, 10, 64}}};
  constexpr double kLongEnough = 0.01;

  settings.closing = Closing::matrix;
  const auto by_matrix = make_fitted_counter(context, settings);
  settings.closing = Closing::popcount;
  const auto by_popcount = make_fitted_counter(context, settings);
  ClosingTimes times;
  for (const auto [size, row_sets, column_sets] : kPieces) {
    const ColourUnit unit = example_unit(size, row_sets, column_sets);
    std::array<Count, 2> tallies = {};
    // The first turn may pay for waking the card, and for batches that did not fit.
    for (int turn = 0; turn < 2; ++turn) {
      times = {seconds_for([&] { tallies[0] = by_matrix->count(unit, {}).twelfths; }),
               seconds_for([&] { tallies[1] = by_popcount->count(unit, {}).twelfths; })};
      if (tallies[0] != tallies[1])
        throw SystemError("its two ways to close give different tallies");
    }
    if (std::min(times.matrix, times.popcount) >= kLongEnough) break;
  }
  return times;
}

}  // namespace nqueens::kernel::cuda
