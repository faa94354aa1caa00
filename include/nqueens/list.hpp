#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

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

/// Gathers solutions of one puzzle, in any order, to tell whether each is there exactly once.
class NQUEENS_API CompletenessCheck {
 public:
  /// Throws InputError if the puzzle is past the limit of `list`. Messages count from `base`.
  CompletenessCheck(Puzzle puzzle, int base);

  /// The board must be a solution. `line` names it in messages.
  void add(const Solution& solution, std::int64_t line);
  void add(const Board& solution, std::int64_t line);
  [[nodiscard]] std::size_t size() const { return lines_.size(); }

  /// Names the first solution that is repeated, and the first that is missing. The search ends at
  /// that one, so a short file costs little however many solutions there are.
  [[nodiscard]] std::vector<std::string> find_faults(const Control& control) const;

 private:
  [[nodiscard]] Columns entry(std::size_t index) const;
  [[nodiscard]] std::string spell(Columns entry) const;

  Puzzle puzzle_;
  int base_;
  std::vector<int> open_rows_;
  std::vector<int> entries_;  // For each solution, its columns in the open rows.
  std::vector<std::int64_t> lines_;
};

}  // namespace nqueens
