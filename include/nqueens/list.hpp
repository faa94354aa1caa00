#pragma once

#include <functional>

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/export.hpp>
#include <nqueens/number.hpp>

namespace nqueens {

struct ListOptions {
  /// Keeps the least board of each class under rotation and reflection. Empty boards only.
  bool unique = false;
  /// Leaves out this many boards at the start. They are counted, which is far quicker than listing
  /// them, unless `unique` is set.
  Count skip = 0;
  /// Progress counts boards, skipped ones included.
  Control control = {};
};

/// Takes a board, which is valid only during the call, and returns whether it wants another.
using BoardVisitor = std::function<bool(Columns board)>;

/// Visits the solutions in lexicographic order of their columns, and returns how many it visited.
/// `visit` and `on_progress` run on the calling thread. With several threads, others search ahead,
/// in under 4 MB each beyond the first's 16 MB. What they throw passes through.
///
/// A puzzle may have any size, and up to 64 rows without a given queen. Throws InputError past that
/// limit, or Stopped.
NQUEENS_API Count list(const Puzzle& puzzle, const BoardVisitor& visit,
                       const ListOptions& options = {});

inline Count list(int size, const BoardVisitor& visit, const ListOptions& options = {}) {
  return list(Puzzle{size}, visit, options);
}

}  // namespace nqueens
