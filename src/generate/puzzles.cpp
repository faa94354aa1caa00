// A puzzle starts as a solution with every clue, and drops those that it can do without. Which ones
// are left depends on the order, so a random order gives a random puzzle. Only yes-or-no answers of
// the solver count, so a faster one would keep the seeded puzzles.
#include "generate/puzzles.hpp"

#include <algorithm>
#include <utility>

#include <nqueens/error.hpp>
#include <nqueens/solve.hpp>

#include "generate/draft.hpp"

namespace nqueens::generating {
namespace {

std::vector<Square> shuffled(std::vector<Square> clues, Random& random) {
  random.shuffle(clues);
  return clues;
}

// Each row gets a random head start, which grows with the board. Some rows then end up roomy and
// some tight. If all were alike, the proofs would take a second at size 30, and soon be endless.
std::vector<Square> in_order_of_dropping(const std::vector<Square>& blocks, int size,
                                         Random& random) {
  constexpr std::uint64_t kSpread = 1 << 24;
  std::vector<std::uint64_t> delays(size);
  for (std::uint64_t& delay : delays) delay = random.below(kSpread * size * size / 1600);
  std::vector<std::pair<std::uint64_t, Square>> turns;
  turns.reserve(blocks.size());
  for (const Square block : blocks) {
    turns.emplace_back(delays[block.row] + random.below(kSpread), block);
  }
  std::ranges::sort(turns);
  std::vector<Square> order;
  order.reserve(blocks.size());
  for (const auto& turn : turns) order.push_back(turn.second);
  return order;
}

std::vector<int> random_solution(int size, Random& random, const parallel::StopCheck& stop) {
  const auto [outcome, solution] = solve({size}, {random.next(), {1, stop.token()}});
  if (outcome != Outcome::found) throw Stopped();
  std::vector<int> columns(size);
  for (int row = 0; row < size; ++row) columns[row] = solution[row];
  return columns;
}

// Lists the least sets of a draft's clues that hold all of `kept`. One such set is found by
// thinning. Any other lacks one of its clues, so there is a branch for each first clue that it
// lacks.
class Enumerator {
 public:
  Enumerator(Clues kinds, const PuzzleVisitor& visit, const parallel::StopCheck& stop)
      : kinds_(kinds), visit_(visit), stop_(stop) {}

  bool branch(Draft& draft, std::vector<Square> kept) {
    stop_.check();
    std::vector<Square> others = draft.blocks();
    const std::vector<Square> queens = draft.queens();
    if (kinds_ == Clues::both && (queens.empty() || others.empty())) return true;
    others.insert(others.end(), queens.begin(), queens.end());
    std::erase_if(others, [&](Square clue) { return std::ranges::count(kept, clue) > 0; });

    Draft least = draft;
    const std::vector<Square> needed = least.thin(others, stop_);
    const auto is_spare = [&](Square clue) { return least.can_drop(clue, stop_); };
    if (std::ranges::none_of(kept, is_spare) && !visit_(least.finish())) return false;
    for (const Square clue : needed) {
      if (draft.can_drop(clue, stop_)) {
        draft.drop(clue);
        if (!branch(draft, kept)) return false;
        draft.restore(clue);
      }
      kept.push_back(clue);
    }
    return true;
  }

 private:
  Clues kinds_;
  const PuzzleVisitor& visit_;
  const parallel::StopCheck& stop_;
};

}  // namespace

GeneratedPuzzle random_puzzle_for(int size, const GenerateOptions& options, Random& random,
                                  const parallel::StopCheck& stop) {
  const std::vector<int> solution = random_solution(size, random, stop);
  const Difficulty hardest = options.difficulty.value_or(Difficulty::hard);
  Draft draft(solution, options.clues, hardest);
  if (options.clues == Clues::both) {
    // Keep half of the queens that would do alone, and leave the rest to blocked squares.
    Draft alone(solution, Clues::queens, hardest);
    std::vector<Square> kept = alone.thin(shuffled(alone.queens(), random), stop);
    kept.resize(kept.size() / 2);
    for (const Square queen : draft.queens()) {
      if (std::ranges::count(kept, queen) == 0) draft.drop(queen);
    }
  }
  draft.thin(in_order_of_dropping(draft.blocks(), size, random), stop);
  draft.thin(shuffled(draft.queens(), random), stop);
  return draft.finish();
}

bool visit_every_puzzle(Columns solution, const GenerateOptions& options,
                        const PuzzleVisitor& visit, const parallel::StopCheck& stop) {
  Draft draft(solution, options.clues, options.difficulty.value_or(Difficulty::hard));
  return Enumerator(options.clues, visit, stop).branch(draft, {});
}

}  // namespace nqueens::generating
