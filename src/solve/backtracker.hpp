#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/random.hpp"
#include "parallel/stop_check.hpp"
#include "solve/position.hpp"

namespace nqueens::solving {

// The complete search. It decides on the row or column with the fewest open squares for the
// number of times that it was the dead end, so it learns where the puzzle is tight and goes there
// first. (The rule is dom/wdeg, of Boussemart, Hemery, Lecoutre and Sais.)
class Backtracker {
 public:
  enum class Result { solved, exhausted, paused };

  // The layout must outlive this. A position with `enough_queens` also counts as solved, for a
  // caller that finishes it in another way.
  Backtracker(const Layout& layout, std::uint64_t seed, std::size_t enough_queens = SIZE_MAX);

  // Goes on to the next solution, or pauses after `budget` dead ends. Throws Stopped.
  Result advance(std::uint64_t budget, const parallel::StopCheck& stop);

  // After `solved`.
  [[nodiscard]] std::vector<Square> queens() const;
  [[nodiscard]] const Position& position() const { return position_; }

  // The open squares in the largest branch that is waiting its turn, or 0 if none is.
  [[nodiscard]] int spare_squares() const;
  // Hands that branch to a new search.
  Backtracker split();

 private:
  // A queen that was chosen, and whose square has yet to be tried empty.
  struct Fork {
    int square;
    Position::Mark before;
  };

  [[nodiscard]] std::optional<int> tightest_line() const;
  int choose_square(int line);
  void take_other_way();
  void learn(bool move_was_possible);

  const Layout* layout_;
  std::size_t enough_queens_;
  Position position_;
  std::vector<float> weights_;
  Random random_;
  std::vector<Fork> forks_;
  bool must_go_back_;
  std::uint64_t dead_ends_ = 0;
};

}  // namespace nqueens::solving
