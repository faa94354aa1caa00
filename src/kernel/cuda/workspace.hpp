#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "kernel/cuda/counter.hpp"
#include "kernel/cuda/lists.hpp"
#include "kernel/cuda/stream.hpp"

namespace nqueens::kernel::cuda {

inline constexpr std::size_t kMostColumnSets = 256;  // In a batch.
inline constexpr std::size_t kMostParts = kMostRowSets * kMostRowSets * kMostColumnSets;
inline constexpr std::size_t kCursorWords = kCursors * kCursorStride;  // For one step.
inline constexpr std::size_t kMostSteps = (1 + kMostRowSets) * kColumns;

// What one thread has on a card.
struct Workspace {
  Workspace(std::shared_ptr<const Context> card, const Settings& chosen)
      : context(std::move(card)), settings(chosen) {}

  std::shared_ptr<const Context> context;
  Settings settings;
  CUfunction extend = context->kernel("extend");
  CUfunction finish_by_matrix = context->kernel("finish_by_matrix");
  CUfunction finish_by_popcount = context->kernel("finish_by_popcount");
  CUfunction join = context->kernel("join");
  Stream stream{*context};
  Lists lists{*context};
  Owned<Word> cursors = context->on_device<Word>(kMostSteps * kCursorWords);
  Owned<Sums> sums = context->on_device<Sums>(kMostParts);
  Owned<Sums> sums_on_host = context->pinned<Sums>(kMostParts);
  Owned<Word> tables = context->on_device<Word>(settings.table_bytes / sizeof(Word));
  Owned<State> arenas = context->on_device<State>(settings.arena_bytes / sizeof(State));
};

}  // namespace nqueens::kernel::cuda
