// A uniform rank picks a solution in proportion to its weight. The weights of an empty board's
// solution and its images always add up to 96 (docs/symmetry.md), so a uniform image of that pick
// is a uniform solution, symmetric ones included.
#include <algorithm>
#include <vector>

#include <nqueens/sample.hpp>

#include "board/random.hpp"
#include "sample/population.hpp"
#include "verify/check.hpp"

namespace nqueens {

std::uint64_t sample(const Puzzle& puzzle, std::uint64_t boards, const BoardVisitor& visit,
                     const SampleOptions& options) {
  // Draws share work within a batch, which takes at most 300 bytes for each.
  constexpr std::uint64_t kBatch = 1 << 18;
  sampling::Population population(puzzle, options.control);
  if (population.ranks() == 0) return 0;

  const parallel::StopCheck stop(options.control.stop);
  Random for_ranks = Random::for_task(options.seed, 0);
  Random for_images = Random::for_task(options.seed, 1);
  std::vector<int> image(puzzle.size);
  std::uint64_t visited = 0;
  bool is_wanted = true;
  const auto pass_on = [&](Columns board) {
    stop.check();
    const auto number = puzzle.is_empty() ? for_images.below(sampling::kImages) : 0;
    sampling::take_image(board, static_cast<int>(number), image);
    verify::require_solution(Solution(image), puzzle, stop);
    ++visited;
    return is_wanted = visit(image);
  };
  while (is_wanted && visited < boards) {
    std::vector<Count> ranks(std::min(kBatch, boards - visited));
    for (Count& rank : ranks) rank = for_ranks.count_below(population.ranks());
    population.visit_boards(ranks, pass_on);
  }
  return visited;
}

}  // namespace nqueens
