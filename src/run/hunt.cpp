// The hunt goes in rounds. In each, every searcher takes a turn of a fixed amount of work, and of
// those that succeed the first in line wins. Threads only decide who takes a turn when.
#include "run/hunt.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "board/random.hpp"
#include "run/cores.hpp"
#include "run/workers.hpp"
#include "search/backtracker.hpp"
#include "search/evictor.hpp"
#include "search/matching.hpp"
#include "search/prices.hpp"

namespace nqueens::run {
namespace {

using search::Backtracker;

// Each of these turns takes a few milliseconds.
constexpr std::uint64_t kDeadEndsInTurn = 2000;
constexpr std::int64_t kSquaresInTurn = 200'000;
constexpr std::int64_t kSquaresPricedInRound = 10'000'000;

class Hunt {
 public:
  // `first` has had its first turn.
  Hunt(const search::Layout& layout, Backtracker first, std::uint64_t seed, const Control& control)
      : layout_(layout), control_(control), threads_(thread_count(control)), random_(seed) {
    backtrackers_.push_back(std::move(first));
  }

  std::optional<std::vector<Square>> run() {
    search::Prices prices(layout_);
    for (std::size_t round = 1; !backtrackers_.empty(); ++round) {
      if (prices.refute(kSquaresPricedInRound, control_.stop)) break;
      recruit(round);
      if (const std::size_t winner = play_round(); winner < results_.size()) {
        if (winner < evictors_.size()) return evictors_[winner].queens();
        return backtrackers_[winner - evictors_.size()].queens();
      }
      report();
      dismiss_exhausted();
    }
    return std::nullopt;
  }

 private:
  // The party grows with time, so that a short hunt stays cheap.
  void recruit(std::size_t round) {
    // Each backtracker holds five bytes a square.
    const std::size_t affordable = (std::size_t{1} << 26) / layout_.square_count();
    const std::size_t wanted = std::min({4 * round, affordable, std::size_t{256}});
    while (backtrackers_.size() < wanted) {
      const auto richest = std::ranges::max_element(backtrackers_, {}, &Backtracker::spare_squares);
      if (richest->spare_squares() == 0) break;
      backtrackers_.push_back(richest->split());
    }
    while (evictors_.size() < evictors_beside(wanted)) {
      evictors_.emplace_back(layout_, random_.next());
    }
  }

  // Local search is the better bet on a large board, and of no use on a small one with few choices.
  [[nodiscard]] std::size_t evictors_beside(std::size_t backtrackers) const {
    constexpr int kFewChoices = 10;
    if (layout_.required() > 2 * kMaxOpenRows) return backtrackers / 2;
    if (2 * layout_.square_count() < kFewChoices * layout_.required()) return 0;
    return 1 + backtrackers / 16;
  }

  // Returns the first searcher that has a solution, or one past the last.
  std::size_t play_round() {
    results_.resize(evictors_.size() + backtrackers_.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> is_won = false;
    const auto work = [&](int, const std::stop_token& stop) {
      // Turns are taken in order, so all those before a winner's are played to their end.
      while (!is_won) {
        const std::size_t searcher = next++;
        if (searcher >= results_.size()) return;
        results_[searcher] = take_turn(searcher, stop);
        if (results_[searcher] == Backtracker::Result::solved) is_won = true;
      }
    };
    run_workers(std::min(threads_, static_cast<int>(results_.size())), control_.stop, work);
    return std::ranges::find(results_, Backtracker::Result::solved) - results_.begin();
  }

  Backtracker::Result take_turn(std::size_t searcher, const std::stop_token& stop) {
    if (searcher >= evictors_.size()) {
      return backtrackers_[searcher - evictors_.size()].advance(kDeadEndsInTurn, stop);
    }
    return evictors_[searcher].advance(kSquaresInTurn, stop) ? Backtracker::Result::solved
                                                             : Backtracker::Result::paused;
  }

  void dismiss_exhausted() {
    std::vector<Backtracker> busy;
    for (std::size_t i = 0; i < backtrackers_.size(); ++i) {
      if (results_[evictors_.size() + i] == Backtracker::Result::exhausted) continue;
      busy.push_back(std::move(backtrackers_[i]));
    }
    backtrackers_ = std::move(busy);
  }

  void report() {
    dead_ends_ += kDeadEndsInTurn * std::count(results_.begin() + std::ssize(evictors_),
                                               results_.end(), Backtracker::Result::paused);
    const auto now = std::chrono::steady_clock::now();
    if (!control_.on_progress || now < next_report_) return;
    control_.on_progress({.done = dead_ends_});
    next_report_ = now + std::chrono::milliseconds(200);
  }

  const search::Layout& layout_;
  const Control& control_;
  int threads_;
  Random random_;
  std::vector<search::Evictor> evictors_;
  std::vector<Backtracker> backtrackers_;
  std::vector<Backtracker::Result> results_;  // Of the last round: evictors, then backtrackers.
  std::uint64_t dead_ends_ = 0;
  std::chrono::steady_clock::time_point next_report_;
};

}  // namespace

std::optional<std::vector<Square>> hunt(const search::Layout& layout, std::uint64_t seed,
                                        const Control& control) {
  Backtracker first(layout, seed);
  const Backtracker::Result result = first.advance(kDeadEndsInTurn, control.stop);
  if (result == Backtracker::Result::solved) return first.queens();
  if (result == Backtracker::Result::exhausted || search::is_overcrowded(layout, control.stop)) {
    return std::nullopt;
  }
  return Hunt(layout, std::move(first), seed, control).run();
}

}  // namespace nqueens::run
