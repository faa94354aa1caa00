#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include <nqueens/number.hpp>

#include "grade/verdicts.hpp"

namespace nqueens::grading {

// A number that a text gives for its solutions is right if it counts the boards before it or after
// it, or all the solutions, as when a judge asks for the first three and then the total.
class TotalCheck {
 public:
  using PuzzleFor = std::function<const Puzzle&(int size)>;

  TotalCheck(PuzzleFor puzzle_for, const GradeOptions& options)
      : puzzle_for_(std::move(puzzle_for)), options_(options) {}

  void add_board(int size);
  // Both give the verdict on the total before, if that is wrong. No more boards can belong to it.
  std::optional<Verdict> add_total(const formats::Record& record);
  std::optional<Verdict> finish();

 private:
  struct Stated {
    formats::Record record;
    std::int64_t boards_before;  // Since the last total.
  };

  // Nothing if finding out could take long.
  std::optional<bool> counts_solutions(Count total, int size);

  PuzzleFor puzzle_for_;
  const GradeOptions& options_;
  std::optional<Stated> stated_;
  std::int64_t boards_ = 0;
  std::int64_t boards_since_total_ = 0;
  std::optional<int> last_size_;
  std::map<int, Count> counted_;
};

}  // namespace nqueens::grading
