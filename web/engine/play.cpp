#include <algorithm>
#include <map>

#include <nqueens/error.hpp>
#include <nqueens/generate.hpp>
#include <nqueens/list.hpp>
#include <nqueens/solve.hpp>

#include "calls.hpp"

namespace nqueens::web {
namespace {

bool is_attacked(Square square, const Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.queens, [&](Square queen) {
    return queen != square && !find_clashes({puzzle.size, {queen, square}}).empty();
  });
}

std::optional<Solution> solution_of(const Puzzle& puzzle, std::optional<std::uint64_t> seed = {}) {
  auto [outcome, solution] = solve(puzzle, {.seed = seed, .control = control()});
  if (outcome == Outcome::gave_up) throw Stopped();
  if (outcome == Outcome::impossible) return std::nullopt;
  return std::move(solution);
}

// The row without a queen that has the fewest safe squares, as a person would go on from there.
int tightest_row(const Puzzle& puzzle) {
  std::vector<int> safe(puzzle.size);
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      const Square square = {row, column};
      if (!is_attacked(square, puzzle) && std::ranges::count(puzzle.blocked, square) == 0)
        ++safe[row];
    }
  }
  for (const Square queen : puzzle.queens) safe[queen.row] = puzzle.size + 1;
  return static_cast<int>(std::ranges::min_element(safe) - safe.begin());
}

}  // namespace

Json inspect(const Json& request) {
  const Puzzle puzzle = puzzle_in(request);
  const Board board = {puzzle.size, puzzle.queens};
  std::vector<Square> attacked;
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      if (is_attacked({row, column}, puzzle)) attacked.push_back({row, column});
    }
  }
  return {{"attacked", json_of(attacked)},
          {"clashes", json_of(find_clashes(board))},
          {"solved", find_faults(board, puzzle).empty()}};
}

Json explain(const Json& request) {
  return why_impossible(puzzle_in(request), 1, control(), language_in(request)).value_or("");
}

Json tally(const Json& request) {
  const Puzzle puzzle = puzzle_in(request);
  std::vector uses(puzzle.size, std::vector<std::uint64_t>(puzzle.size));
  const auto add = [&](Columns board) {
    for (int row = 0; row < puzzle.size; ++row) ++uses[row][board[row]];
    return true;
  };
  list(puzzle, add, {.control = control()});
  return uses;
}

Json hint(const Json& request) {
  Puzzle puzzle = puzzle_in(request);
  if (const auto solution = solution_of(puzzle)) {
    const int row = tightest_row(puzzle);
    return {{"place", json_of(Square{row, (*solution)[row]})}};
  }
  // The latest queen that alone is in the way; or else the first that left no solution.
  const int given = request.at("given");
  for (int i = static_cast<int>(puzzle.queens.size()) - 1; i >= given; --i) {
    Puzzle without = puzzle;
    without.queens.erase(without.queens.begin() + i);
    if (solution_of(without)) return {{"remove", json_of(puzzle.queens[i])}};
  }
  while (std::ssize(puzzle.queens) > given) {
    const Square last = puzzle.queens.back();
    puzzle.queens.pop_back();
    if (solution_of(puzzle)) return {{"remove", json_of(last)}};
  }
  return Json::object();
}

Json finish(const Json& request) {
  const auto solution = solution_of(puzzle_in(request), request.at("seed").get<std::uint64_t>());
  if (!solution) return nullptr;
  std::vector<Square> queens(solution->size());
  for (int row = 0; row < solution->size(); ++row) queens[row] = {row, (*solution)[row]};
  return json_of(queens);
}

Json deal(const Json& request) {
  static const std::map<std::string, Clues> clues = {
      {"queens", Clues::queens}, {"blocks", Clues::blocks}, {"both", Clues::both}};
  GenerateOptions options = {
      .seed = request.at("seed"), .clues = clues.at(request.at("clues")), .control = control()};
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (name_of(difficulty) == request.at("difficulty").get<std::string>())
      options.difficulty = difficulty;
  }
  Json dealt = nullptr;
  const auto keep = [&](const GeneratedPuzzle& made) {
    dealt = {{"given", json_of(made.puzzle.queens)}, {"blocked", json_of(made.puzzle.blocked)}};
    return true;
  };
  generate_puzzles(request.at("size"), 1, keep, options);
  return dealt;
}

}  // namespace nqueens::web
