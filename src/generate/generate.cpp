// Draws random puzzles for as long as new ones keep coming. If they dry up there are few to be had,
// so it goes through them all, which either finds enough or proves that no more exist.

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>

#include <nqueens/error.hpp>
#include <nqueens/generate.hpp>
#include <nqueens/list.hpp>
#include <nqueens/solve.hpp>

#include "board/formatted.hpp"
#include "board/residual.hpp"
#include "generate/puzzles.hpp"
#include "parallel/series.hpp"
#include "solve/backtracker.hpp"
#include "verify/check.hpp"

namespace nqueens::generating {
namespace {

bool is_as_asked(const GeneratedPuzzle& made, const GenerateOptions& options) {
  const bool has_both = !made.puzzle.queens.empty() && !made.puzzle.blocked.empty();
  return made.difficulty == options.difficulty.value_or(made.difficulty) &&
         (has_both || options.clues != Clues::both);
}

// By code that had no part in making it.
void require_one_solution(const GeneratedPuzzle& made, const parallel::StopCheck& stop) {
  verify::require_solution(Solution(made.solution), made.puzzle, stop);
  const solving::Layout layout(*residual_of(made.puzzle));
  solving::Backtracker search(layout, 0);
  for (const auto expected :
       {solving::Backtracker::Result::solved, solving::Backtracker::Result::exhausted}) {
    if (search.advance(UINT64_MAX, stop) != expected) {
      throw SystemError("a generated puzzle failed its check: it must have exactly one solution");
    }
  }
}

// The solution, then a bit for each square that is a clue.
std::string key_of(const GeneratedPuzzle& made) {
  const int size = made.puzzle.size;
  std::string key(size + (size * size + 7) / 8, 0);
  for (int row = 0; row < size; ++row) key[row] = static_cast<char>(made.solution[row]);
  for (const std::vector<Square>* clues : {&made.puzzle.queens, &made.puzzle.blocked}) {
    for (const auto [row, column] : *clues) {
      char& byte = key[size + (row * size + column) / 8];
      byte = static_cast<char>(byte | 1 << (row * size + column) % 8);
    }
  }
  return key;
}

class Generator {
 public:
  Generator(int size, std::uint64_t wanted, const PuzzleVisitor& visit,
            const GenerateOptions& options)
      : size_(size), wanted_(wanted), visit_(visit), options_(options) {}

  std::uint64_t run() {
    const int threads = parallel::thread_count(options_.control);
    if (solve({size_}, {.control = {.threads = 1}}).outcome == Outcome::found) draw(threads);
    if (is_wanted()) go_through_all();
    return seen_.size();
  }

 private:
  using Attempt = std::optional<GeneratedPuzzle>;

  [[nodiscard]] bool is_wanted() const { return seen_.size() < wanted_; }

  // Returns whether it is new.
  bool offer(const GeneratedPuzzle& made) {
    if (!seen_.insert(key_of(made)).second) return false;
    if (!visit_(made)) wanted_ = 0;
    return true;
  }

  void draw(int threads) {
    // In a row. Seeded puzzles depend on these.
    constexpr int kMostRepeats = 64;
    constexpr int kMostFailures = 2000;
    int repeats = 0;
    int failures = 0;
    const auto wanted = [&] {
      return is_wanted() ? std::max<std::uint64_t>(wanted_ - seen_.size(), failures) : 0;
    };
    const auto make = [&](int /*worker*/, std::uint64_t number, const parallel::StopCheck& stop) {
      Random random = Random::for_task(options_.seed, number);
      GeneratedPuzzle made = random_puzzle_for(size_, options_, random, stop);
      if (!is_as_asked(made, options_)) return Attempt();
      require_one_solution(made, stop);
      return Attempt(std::move(made));
    };
    const auto take = [&](const Attempt& made) {
      const bool is_new = made && offer(*made);
      repeats = is_new ? 0 : repeats + int{made.has_value()};
      failures = is_new ? 0 : failures + 1;
      return is_wanted() && repeats < kMostRepeats && failures < kMostFailures;
    };
    parallel::run_series<Attempt>({wanted, make, take}, threads, stop_);
  }

  void go_through_all() {
    const PuzzleVisitor take = [&](const GeneratedPuzzle& made) {
      if (!is_as_asked(made, options_)) return true;
      require_one_solution(made, stop_);
      offer(made);
      return is_wanted();
    };
    list(size_,
         [&](Columns solution) { return visit_every_puzzle(solution, options_, take, stop_); },
         {.control = {1, stop_.token()}});
  }

  int size_;
  std::uint64_t wanted_;
  const PuzzleVisitor& visit_;
  const GenerateOptions& options_;
  std::unordered_set<std::string> seen_;
  parallel::StopCheck stop_{options_.control.stop, [this] {
                              const auto& report = options_.control.on_progress;
                              if (report) report({seen_.size(), wanted_});
                            }};
};

}  // namespace
}  // namespace nqueens::generating

namespace nqueens {

std::uint64_t generate_puzzles(int size, std::uint64_t puzzles, const PuzzleVisitor& visit,
                               const GenerateOptions& options) {
  if (size < 1 || size > kMaxGenerateSize) {
    throw InputError(formatted("N = {} is outside the limits for making puzzles, 1 to {}", size,
                               kMaxGenerateSize));
  }
  return generating::Generator(size, puzzles, visit, options).run();
}

}  // namespace nqueens
