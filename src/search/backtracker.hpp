#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include <nqueens/number.hpp>

#include "board/random.hpp"
#include "search/position.hpp"

namespace nqueens::search {

// A choice in the search: a queen stands on `square`, or none does.
struct Decision {
  int square = 0;
  bool has_queen = true;
};

// A part of the search tree, named by the decisions that lead to it.
using Branch = std::vector<Decision>;

// For each required line, one more than the number of times that it was the dead end.
using Weights = std::vector<float>;

// The complete search of one branch. It decides on the row or column with the fewest open squares
// for its weight, so it learns where the puzzle is tight and goes there first. (The rule is
// dom/wdeg, of Boussemart, Hemery, Lecoutre and Sais.) Calls throw Stopped.
class Backtracker {
 public:
  enum class Result { solved, exhausted, paused };

  // The layout must outlive this. `branch` must be empty or come from `unexplored`.
  Backtracker(const Layout& layout, const Branch& branch, Weights weights, std::uint64_t seed);

  // Goes on to the next solution, or pauses after `patience` dead ends.
  Result advance(std::uint64_t patience, const std::stop_token& stop);

  // After `solved`.
  [[nodiscard]] std::vector<Square> queens() const;
  // After `paused`: branches that together hold all that is left, the largest first.
  [[nodiscard]] std::vector<Branch> unexplored() const;

  [[nodiscard]] const Weights& weights() const { return weights_; }
  [[nodiscard]] std::uint64_t dead_ends() const { return dead_ends_; }

 private:
  // A queen that was chosen, and whose square has yet to be tried empty.
  struct Fork {
    std::size_t depth;
    Position::Mark before;
  };

  [[nodiscard]] std::optional<int> tightest_line() const;
  int choose_square(int line);
  void decide(Decision decision);
  void take_other_way();

  const Layout& layout_;
  Position position_;
  Weights weights_;
  Random random_;
  Branch path_;
  std::vector<Fork> forks_;
  bool must_go_back_;
  std::uint64_t dead_ends_ = 0;
};

}  // namespace nqueens::search
