#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/language.hpp>

namespace nqueens::grading {

// Gathers solutions of one puzzle, in any order, to tell whether each is there exactly once.
class CompletenessCheck {
 public:
  // Throws InputError if the puzzle is past the limit of `list`. Messages count from `base`.
  CompletenessCheck(Puzzle puzzle, int base, Language language);

  void add(Columns solution, std::int64_t line);
  [[nodiscard]] std::size_t size() const { return lines_.size(); }

  // Names the first solution that is repeated, and the first that is missing. The search ends at
  // that one, so a short file costs little however many solutions there are.
  [[nodiscard]] std::vector<std::string> find_faults(const Control& control) const;

 private:
  [[nodiscard]] Columns entry(std::size_t index) const;
  [[nodiscard]] std::string spell(Columns entry) const;

  Puzzle puzzle_;
  int base_;
  Language language_;
  std::vector<int> open_rows_;
  std::vector<int> entries_;  // For each solution, its columns in the open rows.
  std::vector<std::int64_t> lines_;
};

}  // namespace nqueens::grading
