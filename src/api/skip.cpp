// A jump must not count much more than it skips: the first branch of a large board is beyond
// counting, though its first billion solutions are not. So it starts at the bottom left of the
// tree and climbs, and guesses from each subtree's count how many of its siblings to count at once.
#include "api/skip.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <nqueens/count.hpp>

#include "run/hunt.hpp"
#include "search/completions.hpp"

namespace nqueens::api {
namespace {

using search::Subtree;

constexpr Count kQuickerToList = 1000;
// At most 8! solutions, which take no time to count or to list.
constexpr int kFewRows = 8;

class Jump {
 public:
  Jump(const Puzzle& puzzle, Count skip, const Control& control)
      : puzzle_(puzzle), control_(control), left_(skip), has_landed_(skip < kQuickerToList) {
    if (!control.on_progress) return;
    control_.on_progress = [this, skip, &control](const Progress&) {
      control.on_progress({.done = static_cast<std::uint64_t>(skip - left_)});
    };
  }

  // Skips as much of a subtree as is wanted, and keeps the rest for the landing.
  void pass(Subtree subtree) {
    if (!has_landed_ && subtree.rows_left() > kFewRows) {
      if (run::hunt(search::Layout(subtree.rest), 0, control_)) pass_children(std::move(subtree));
      return;
    }
    if (!has_landed_ && skip(search::count_completions(subtree.rest, control_.stop))) return;
    has_landed_ = true;
    kept_.push_back(std::move(subtree));
  }

  Landing land() { return {std::move(kept_), left_}; }

 private:
  bool skip(Count solutions) {
    if (solutions > left_) return false;
    left_ -= solutions;
    has_landed_ = left_ < kQuickerToList;
    return true;
  }

  void pass_children(Subtree subtree) {
    Count per_child = 0;
    std::optional<int> lands_within;  // This many children, if a count has shown that.
    while (subtree.child_count() > 0 && !has_landed_) {
      int passed = children_to_count(subtree.child_count(), per_child, lands_within);
      if (passed == 0) {
        const Count before = left_;
        pass(subtree.first_child());
        per_child = std::max(per_child, before - left_);
        passed = 1;
      } else {
        const Count solutions = count_children(subtree, passed);
        per_child = solutions / passed;
        if (!skip(solutions)) lands_within = std::exchange(passed, 0);
      }
      subtree.drop_children(passed);
      if (lands_within) *lands_within -= passed;
    }
    if (subtree.child_count() > 0) kept_.push_back(std::move(subtree));
  }

  // With 0, the next child is to be entered.
  [[nodiscard]] int children_to_count(int children, Count per_child,
                                      std::optional<int> lands_within) const {
    if (per_child == 0) return 0;
    const Count likely = left_ / per_child;
    if (!lands_within && likely >= 4 * static_cast<Count>(children)) return children;
    return static_cast<int>(std::min<Count>(likely, lands_within.value_or(children) - 1));
  }

  [[nodiscard]] Count count_children(Subtree subtree, int children) const {
    Puzzle part = puzzle_;
    part.queens.insert(part.queens.end(), subtree.prefix.begin(), subtree.prefix.end());
    if (children == 1) {
      part.queens.push_back(subtree.first_child().prefix.back());
    } else {
      const std::uint64_t wanted = subtree.drop_children(children);
      const Residual& rest = subtree.rest;
      for (std::size_t j = 0; j < rest.columns.size(); ++j) {
        if ((wanted >> j & 1) == 0) part.blocked.push_back({rest.rows.front(), rest.columns[j]});
      }
    }
    return count(part, {.control = control_});
  }

  const Puzzle& puzzle_;
  Control control_;
  Count left_;
  bool has_landed_;
  std::vector<Subtree> kept_;
};

}  // namespace

Landing jump(const Puzzle& puzzle, const Residual& residual, Count skip, const Control& control) {
  Jump jump(puzzle, skip, control);
  jump.pass({residual});
  return jump.land();
}

}  // namespace nqueens::api
