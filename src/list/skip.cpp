// A skip must not count much more than it skips: the first branch of a large board is beyond
// counting, though its first billion solutions are not. So it starts at the bottom left of the
// tree and climbs, and guesses from each subtree's count how many of its siblings to count at once.
#include "list/skip.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <nqueens/count.hpp>

#include "kernel/completions.hpp"
#include "parallel/workers.hpp"
#include "solve/portfolio.hpp"

namespace nqueens::listing {
namespace {

constexpr Count kQuickerToList = 1000;
// At most 8! solutions, which take no time to count or to list.
constexpr int kFewRows = 8;

class Skipper {
 public:
  Skipper(const Puzzle& puzzle, Count skip, const Control& control)
      : puzzle_(puzzle), control_(control), left_(skip), is_near_(skip < kQuickerToList) {
    if (!control.on_progress) return;
    control_.on_progress = [this, skip, &control](const Progress&) {
      control.on_progress({.done = static_cast<std::uint64_t>(skip - left_)});
    };
  }

  // Skips as much of a subtree as is wanted, and keeps the rest.
  void pass(Subtree subtree) {
    if (!is_near_ && subtree.rows_left() > kFewRows) {
      if (has_solution(subtree)) pass_children(std::move(subtree));
      return;
    }
    if (!is_near_ && skip(kernel::count_completions(subtree.rest, stop_))) return;
    is_near_ = true;
    kept_.push_back(std::move(subtree));
  }

  Remainder remainder() { return {std::move(kept_), left_}; }

 private:
  [[nodiscard]] bool has_solution(const Subtree& subtree) const {
    const solving::Layout layout(subtree.rest);
    return run_portfolio(layout, {.threads = parallel::thread_count(control_)}, stop_).has_value();
  }

  bool skip(Count solutions) {
    if (solutions > left_) return false;
    left_ -= solutions;
    is_near_ = left_ < kQuickerToList;
    return true;
  }

  void pass_children(Subtree subtree) {
    Count per_child = 0;
    std::optional<int> ends_within;  // This many children, if a count has shown that.
    while (subtree.child_count() > 0 && !is_near_) {
      int passed = children_to_count(subtree.child_count(), per_child, ends_within);
      if (passed == 0) {
        const Count before = left_;
        pass(subtree.first_child());
        per_child = std::max(per_child, before - left_);
        passed = 1;
      } else {
        const Count solutions = count_children(subtree, passed);
        per_child = solutions / passed;
        if (!skip(solutions)) ends_within = std::exchange(passed, 0);
      }
      subtree.drop_children(passed);
      if (ends_within) *ends_within -= passed;
    }
    if (subtree.child_count() > 0) kept_.push_back(std::move(subtree));
  }

  // With 0, the next child is to be entered.
  [[nodiscard]] int children_to_count(int children, Count per_child,
                                      std::optional<int> ends_within) const {
    if (per_child == 0) return 0;
    const Count likely = left_ / per_child;
    if (!ends_within && likely >= 4 * static_cast<Count>(children)) return children;
    return static_cast<int>(std::min<Count>(likely, ends_within.value_or(children) - 1));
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
  parallel::StopCheck stop_{control_.stop, [this] {
                              if (control_.on_progress) control_.on_progress({});
                            }};
  Count left_;
  bool is_near_;  // So few are left to skip that listing them is quicker.
  std::vector<Subtree> kept_;
};

}  // namespace

Remainder skip_by_counting(const Puzzle& puzzle, const Residual& residual, Count skip,
                           const Control& control) {
  Skipper skipper(puzzle, skip, control);
  skipper.pass({residual});
  return skipper.remainder();
}

}  // namespace nqueens::listing
