#include <nqueens/error.hpp>
#include <nqueens/list.hpp>

#include "board/validate.hpp"
#include "list/in_order.hpp"
#include "list/skip.hpp"
#include "list/unique.hpp"
#include "parallel/workers.hpp"

namespace nqueens {

Count list(const Puzzle& puzzle, const BoardVisitor& visit, const ListOptions& options) {
  if (options.unique) validate_for_unique(puzzle);
  const Control& control = options.control;
  const int threads = parallel::thread_count(control);
  const std::optional<Residual> residual = residual_of(puzzle);
  if (!residual) return 0;
  listing::Remainder start =
      options.unique ? listing::Remainder{listing::least_image_candidates(*residual), options.skip}
                     : listing::skip_by_counting(puzzle, *residual, options.skip, control);

  std::vector<int> board(puzzle.size);
  for (const Square queen : puzzle.queens) board[queen.row] = queen.column;
  Count visited = 0;
  const auto take = [&](const listing::Subtree& piece,
                        std::span<const kernel::PackedSolution> solutions) {
    for (const Square queen : piece.prefix) board[queen.row] = queen.column;
    for (const kernel::PackedSolution solution : solutions) {
      if (control.stop.stop_requested()) throw Stopped();
      kernel::fill_in(piece.rest, solution, board);
      if (options.unique && !listing::is_least_image(board)) continue;
      if (start.still_to_skip > 0) {
        --start.still_to_skip;
        continue;
      }
      ++visited;
      if (!visit(board)) return false;
    }
    return true;
  };
  const auto report = [&] {
    const Count passed = options.skip - start.still_to_skip + visited;
    if (control.on_progress) control.on_progress({.done = static_cast<std::uint64_t>(passed)});
  };
  listing::list_in_order(start.subtrees, threads, take, parallel::StopCheck(control.stop, report));
  return visited;
}

}  // namespace nqueens
