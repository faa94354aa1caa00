// An algorithm portfolio. No one method suits every puzzle, so three share the time: backtracking,
// which is complete; min-conflicts, which finds solutions of large boards sooner; and an LP bound,
// which refutes puzzles that backtracking never would.
//
// It goes in rounds. In each, every searcher takes a turn of a fixed amount of work, and of those
// that succeed the first in line wins. Threads only decide who takes a turn when, so they cannot
// change the answer.
#include "solve/portfolio.hpp"

#include <algorithm>
#include <atomic>

#include "board/random.hpp"
#include "parallel/workers.hpp"
#include "solve/backtracker.hpp"
#include "solve/lp_bound.hpp"
#include "solve/matching.hpp"
#include "solve/min_conflicts.hpp"

namespace nqueens::solving {
namespace {

// Each of these turns takes a few milliseconds.
constexpr std::uint64_t kDeadEndsInTurn = 2000;
constexpr std::int64_t kSquaresInTurn = 200'000;
constexpr std::int64_t kSquaresInLpRound = 10'000'000;

// A solution, a proof that there is none, or neither.
struct Finding {
  std::optional<std::vector<Square>> queens = {};
  bool is_refuted = false;
};

class Portfolio {
 public:
  // `first` has had its first turn.
  Portfolio(const Layout& layout, Backtracker first, const PortfolioOptions& options,
            const parallel::StopCheck& stop)
      : layout_(layout), options_(options), stop_(stop), random_(options.seed) {
    backtrackers_.push_back(std::move(first));
  }

  Finding run(std::size_t most_rounds) {
    LpBound bound(layout_);
    for (std::size_t round = 1; !backtrackers_.empty(); ++round) {
      if (round > most_rounds) return {};
      if (bound.refute(kSquaresInLpRound, stop_)) break;
      add_searchers(round);
      if (const std::size_t winner = run_round(); winner < results_.size()) {
        if (winner < local_searches_.size()) return {local_searches_[winner].queens()};
        return {backtrackers_[winner - local_searches_.size()].queens()};
      }
      count_dead_ends();
      stop_.tick_if_due();
      drop_exhausted();
    }
    return {.is_refuted = true};
  }

 private:
  // Searchers are added with time, so that a short search stays cheap.
  void add_searchers(std::size_t round) {
    // Each backtracker holds five bytes a square.
    const std::size_t affordable = (std::size_t{1} << 26) / layout_.square_count();
    const std::size_t wanted = std::min({4 * round, affordable, std::size_t{256}});
    while (backtrackers_.size() < wanted) {
      const auto busiest = std::ranges::max_element(backtrackers_, {}, &Backtracker::spare_squares);
      if (busiest->spare_squares() == 0) break;
      backtrackers_.push_back(busiest->split());
    }
    while (local_searches_.size() < local_searches_beside(wanted)) {
      local_searches_.emplace_back(layout_, random_.next());
    }
  }

  // Local search is the better bet on a large board, and of no use on a small one with few choices.
  [[nodiscard]] std::size_t local_searches_beside(std::size_t backtrackers) const {
    constexpr int kFewChoices = 10;
    if (layout_.required() > 2 * kMaxOpenRows) return backtrackers / 2;
    if (2 * layout_.square_count() < kFewChoices * layout_.required()) return 0;
    return 1 + backtrackers / 16;
  }

  // Returns the first searcher that has a solution, or one past the last.
  std::size_t run_round() {
    results_.resize(local_searches_.size() + backtrackers_.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> is_won = false;
    const auto work = [&](int, const parallel::StopCheck& stop) {
      // Turns are taken in order, so all those before a winner's are taken to their end.
      while (!is_won) {
        const std::size_t searcher = next++;
        if (searcher >= results_.size()) return;
        results_[searcher] = take_turn(searcher, stop);
        if (results_[searcher] == Backtracker::Result::solved) is_won = true;
      }
    };
    parallel::run_workers(std::min(options_.threads, static_cast<int>(results_.size())), stop_,
                          work);
    return std::ranges::find(results_, Backtracker::Result::solved) - results_.begin();
  }

  Backtracker::Result take_turn(std::size_t searcher, const parallel::StopCheck& stop) {
    if (searcher >= local_searches_.size()) {
      return backtrackers_[searcher - local_searches_.size()].advance(kDeadEndsInTurn, stop);
    }
    return local_searches_[searcher].advance(kSquaresInTurn, stop) ? Backtracker::Result::solved
                                                                   : Backtracker::Result::paused;
  }

  void drop_exhausted() {
    std::vector<Backtracker> busy;
    for (std::size_t i = 0; i < backtrackers_.size(); ++i) {
      if (results_[local_searches_.size() + i] == Backtracker::Result::exhausted) continue;
      busy.push_back(std::move(backtrackers_[i]));
    }
    backtrackers_ = std::move(busy);
  }

  void count_dead_ends() {
    if (options_.dead_ends == nullptr) return;
    *options_.dead_ends +=
        kDeadEndsInTurn * std::count(results_.begin() + std::ssize(local_searches_), results_.end(),
                                     Backtracker::Result::paused);
  }

  const Layout& layout_;
  const PortfolioOptions& options_;
  const parallel::StopCheck& stop_;
  Random random_;
  std::vector<MinConflicts> local_searches_;
  std::vector<Backtracker> backtrackers_;
  std::vector<Backtracker::Result>
      results_;  // Of the last round: local searches, then backtrackers.
};

Finding search_for_rounds(const Layout& layout, const PortfolioOptions& options,
                          std::size_t most_rounds, const parallel::StopCheck& stop) {
  Backtracker first(layout, options.seed);
  const Backtracker::Result result = first.advance(kDeadEndsInTurn, stop);
  if (result == Backtracker::Result::solved) return {first.queens()};
  if (result == Backtracker::Result::exhausted || find_overcrowding(layout, stop)) {
    return {.is_refuted = true};
  }
  return Portfolio(layout, std::move(first), options, stop).run(most_rounds);
}

}  // namespace

std::optional<std::vector<Square>> run_portfolio(const Layout& layout,
                                                 const PortfolioOptions& options,
                                                 const parallel::StopCheck& stop) {
  return search_for_rounds(layout, options, SIZE_MAX, stop).queens;
}

bool is_quickly_refuted(const Layout& layout, int threads, const parallel::StopCheck& stop) {
  constexpr std::size_t kShortSearchRounds = 8;
  return search_for_rounds(layout, {.threads = threads}, kShortSearchRounds, stop).is_refuted;
}

}  // namespace nqueens::solving
