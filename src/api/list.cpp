#include <nqueens/error.hpp>
#include <nqueens/list.hpp>

#include "api/skip.hpp"
#include "run/cores.hpp"
#include "run/listing.hpp"
#include "search/unique.hpp"

namespace nqueens {

Count list(const Puzzle& puzzle, const BoardVisitor& visit, const ListOptions& options) {
  if (options.unique && !puzzle.is_empty()) {
    throw InputError(
        "unique solutions are listed on empty boards only: rotating or reflecting a solution of a "
        "puzzle need not give another");
  }
  const Control& control = options.control;
  run::thread_count(control);  // Refuses a bad number even if no threads are needed.
  const std::optional<Residual> residual = residual_of(puzzle);
  if (!residual) return 0;
  api::Landing start = options.unique
                           ? api::Landing{search::least_image_candidates(*residual), options.skip}
                           : api::jump(puzzle, *residual, options.skip, control);

  std::vector<int> board(puzzle.size);
  for (const Square queen : puzzle.queens) board[queen.row] = queen.column;
  Count visited = 0;
  const auto take = [&](const search::Subtree& piece, std::span<const search::Ending> endings) {
    for (const Square queen : piece.prefix) board[queen.row] = queen.column;
    for (const search::Ending ending : endings) {
      if (control.stop.stop_requested()) throw Stopped();
      search::fill_in(piece.rest, ending, board);
      if (options.unique && !search::is_least_image(board)) continue;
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
  run::list_in_order(start.subtrees, control, take, report);
  return visited;
}

}  // namespace nqueens
