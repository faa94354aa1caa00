#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include <nqueens/check.hpp>
#include <nqueens/solve.hpp>

#include "board/order.hpp"
#include "solve/limits.hpp"
#include "solve/lp_bound.hpp"
#include "solve/matching.hpp"
#include "solve/tight_lines.hpp"

namespace nqueens::solving {
namespace {

// `row 3`, `rows 1 to 4, 6 and 9`, or for a long list its start and how many more there are.
std::string list_of(std::string_view kind, std::vector<int> lines, int base) {
  constexpr std::size_t kMostParts = 8;
  std::ranges::sort(lines);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  std::vector<std::string> parts;
  std::size_t first = 0;
  while (first < lines.size() && parts.size() < kMostParts) {
    std::size_t last = first;
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    if (last == first + 1) last = first;
    parts.push_back(std::to_string(lines[first] + base));
    if (last > first) parts.back() += fmt::format(" to {}", lines[last] + base);
    first = last + 1;
  }
  if (first < lines.size()) parts.push_back(fmt::format("{} more", lines.size() - first));
  std::string text = fmt::format("{}{} {}", kind, lines.size() == 1 ? "" : "s", parts.front());
  for (std::size_t i = 1; i < parts.size(); ++i) {
    text += (i + 1 < parts.size() ? ", " : " and ") + parts[i];
  }
  return text;
}

class Explainer {
 public:
  Explainer(const TightLines& tight, int base) : tight_(tight), base_(base) {}

  [[nodiscard]] std::optional<std::string> empty_line() const {
    for (int line = 0; line < tight_.layout.required(); ++line) {
      if (tight_.layout.squares_on(line).empty()) return names_of({line}) + " has no open square";
    }
    return std::nullopt;
  }

  [[nodiscard]] std::string describe(const Overcrowding& crowd) const {
    const std::size_t queens = crowd.lines.size();
    return fmt::format("{} need {} queens, but their open squares all lie on {}",
                       names_of(crowd.lines), queens, room_of(crowd));
  }

 private:
  [[nodiscard]] std::string names_of(std::vector<int> lines) const {
    const int rows = tight_.layout.required_rows();
    const bool are_rows = lines.front() < rows;
    for (int& line : lines) line = are_rows ? tight_.rows[line] : tight_.columns[line - rows];
    return list_of(are_rows ? "row" : "column", std::move(lines), base_);
  }

  [[nodiscard]] std::string room_of(const Overcrowding& crowd) const {
    using Lines = Layout::Lines;
    const std::size_t room = crowd.lines.size() - 1;
    if (crowd.crossing == &Lines::falling || crowd.crossing == &Lines::rising) {
      return fmt::format("{} {} diagonal{}", room,
                         crowd.crossing == &Lines::rising ? "rising" : "falling",
                         room == 1 ? "" : "s");
    }
    const bool are_rows = crowd.crossing == &Lines::row;
    std::vector<int> crossed;
    for (const int line : crowd.lines) {
      for (const int square : tight_.layout.squares_on(line)) {
        const auto [row, column] = tight_.layout.square(square);
        crossed.push_back(are_rows ? row : column);
      }
    }
    return list_of(are_rows ? "row" : "column", std::move(crossed), base_);
  }

  const TightLines& tight_;
  int base_;
};

}  // namespace
}  // namespace nqueens::solving

std::optional<std::string> nqueens::why_impossible(const Puzzle& puzzle, int base,
                                                   const Control& control) {
  constexpr int kMostSquares = 1 << 22;
  constexpr std::int64_t kLpBudget = 20'000'000;
  solving::require_within_limits(puzzle);
  if (auto contradiction = find_contradiction(puzzle, base)) return contradiction;
  if (puzzle.is_empty()) return std::nullopt;

  const parallel::StopCheck stop(control.stop);
  const int rows = puzzle.size - static_cast<int>(in_reading_order(puzzle.queens).size());
  const solving::TightLines tight =
      solving::tight_lines_of(puzzle, std::max(1, kMostSquares / std::max(1, rows)), stop);
  const solving::Explainer explainer(tight, base);
  if (auto empty = explainer.empty_line()) return empty;
  if (const auto crowd = find_overcrowding(tight.layout, stop)) return explainer.describe(*crowd);
  if (solving::LpBound(tight.layout).refute(kLpBudget, stop)) {
    return "there are too few open lines to go round: even fractions of queens would not fit";
  }
  return std::nullopt;
}
