#include "search/swapper.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <nqueens/error.hpp>

#include "search/huge_pages.hpp"
#include "search/vacancies.hpp"

namespace nqueens::search {
namespace {

// On a huge board every random access misses the cache, so each is announced this far ahead.
constexpr int kLookAhead = 32;

// Free rows are named by their index among the free rows.
class Swapper {
 public:
  Swapper(int size, Vacancies vacancies, Random& random, const std::stop_token& stop)
      : vacancies_(std::move(vacancies)),
        count_(vacancies_.rows.count()),
        random_(random),
        stop_(stop),
        is_misfit_(count_) {
    reserve_for_random_access(picks_, size);
  }

  // The inside-out form of Fisher and Yates's shuffle.
  void shuffle() {
    constexpr int kBatch = 8 * kLookAhead;
    std::array<int, kBatch> places = {};
    for (int start = 0; start < count_; start += kBatch) {
      check_stop();
      const int batch = std::min(kBatch, count_ - start);
      picks_.resize(start + batch);
      for (int i = 0; i < batch; ++i) {
        places[i] = static_cast<int>(random_.below(start + i + 1));
        __builtin_prefetch(&picks_[places[i]], 1);
      }
      for (int i = 0; i < batch; ++i) {
        picks_[start + i] = picks_[places[i]];
        picks_[places[i]] = vacancies_.columns[start + i];
      }
    }
  }

  // The columns not yet dealt are in random order, so trying them in turn is as good as trying
  // them at random, and reads memory in order.
  void deal() {
    constexpr int kMostTries = 256;
    int* const picks = picks_.data();
    const int count = count_;
    int offer = 0;
    for (int index = 0; index < count; ++index) {
      if (index % 4096 == 0) check_stop();
      const int row = vacancies_.rows[index];
      bool fits = false;
      for (int tries = std::min(kMostTries, count - index); tries > 0 && !fits; --tries) {
        if (++offer >= count) offer = index;
        vacancies_.diagonals.prefetch({row, picks[std::min(offer + kLookAhead, count - 1)]});
        fits = vacancies_.is_open({row, picks[offer]});
      }
      std::swap(picks[index], picks[offer]);
      if (fits) {
        vacancies_.diagonals.flip({row, picks[index]});
      } else {
        is_misfit_[index] = true;
        misfits_.push_back(index);
      }
    }
  }

  // Swaps each misfit's column with random others, until that has long been of no use.
  void mend() {
    const int patience = 50 * std::min(count_, 1000);
    for (int idle = 0; !misfits_.empty() && idle < patience; ++idle) {
      check_stop();
      int& misfit = misfits_[random_.below(misfits_.size())];
      const auto other = static_cast<int>(random_.below(count_));
      if (!settle(misfit) && !is_misfit_[other]) misfit = swap_with_settled(misfit, other);
      if (is_misfit_[misfit] && is_misfit_[other]) std::swap(picks_[misfit], picks_[other]);
      if (!is_misfit_[misfit]) {
        misfit = misfits_.back();
        misfits_.pop_back();
        idle = 0;
      }
    }
  }

  Attempt finish(std::span<const Square> given) {
    Attempt attempt;
    for (const int index : misfits_) attempt.misfits.push_back(square(index));
    if (!given.empty()) {
      picks_.resize(count_ + given.size());
      for (int index = count_ - 1; index >= 0; --index) {
        picks_[vacancies_.rows[index]] = picks_[index];
      }
      for (const Square queen : given) picks_[queen.row] = queen.column;
    }
    attempt.columns = std::move(picks_);
    return attempt;
  }

 private:
  void check_stop() const {
    if (stop_.stop_requested()) throw Stopped();
  }

  [[nodiscard]] Square square(int index) const { return {vacancies_.rows[index], picks_[index]}; }

  // Puts down a misfit if its square is open.
  bool settle(int index) {
    if (!vacancies_.is_open(square(index))) return false;
    vacancies_.diagonals.flip(square(index));
    is_misfit_[index] = false;
    return true;
  }

  // Keeps the swap unless it leaves both misfits. Returns the one that is a misfit, if either is.
  int swap_with_settled(int misfit, int settled) {
    vacancies_.diagonals.flip(square(settled));
    is_misfit_[settled] = true;
    std::swap(picks_[misfit], picks_[settled]);
    const bool first_fits = settle(misfit);
    const bool second_fits = settle(settled);
    if (first_fits) return settled;
    if (!second_fits) {
      std::swap(picks_[misfit], picks_[settled]);
      settle(settled);
    }
    return misfit;
  }

  Vacancies vacancies_;
  int count_;
  Random& random_;
  const std::stop_token& stop_;
  std::vector<int> picks_;  // Each free row's column.
  std::vector<bool> is_misfit_;
  std::vector<int> misfits_;
};

}  // namespace

Attempt fill_by_swaps(int size, std::span<const Square> given,
                      std::span<const Square> sorted_blocked, Random& random,
                      const std::stop_token& stop) {
  Swapper swapper(size, Vacancies(size, given, sorted_blocked), random, stop);
  swapper.shuffle();
  swapper.deal();
  swapper.mend();
  return swapper.finish(given);
}

}  // namespace nqueens::search
