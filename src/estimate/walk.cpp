// Sequential importance sampling, of which Knuth's estimate of a search tree (1975) is the plainest
// kind. Place queens at random, row by row. A square that had a chance of 1 in k stands for k like
// it, so multiply by k at each step, and give 0 at a dead end. The mean of that product is the
// number of solutions, whatever the chances, provided that no open square has none.
//
// The chances only set the variance, which would be 0 if they were the squares' true shares of the
// solutions. Most of it arises late, where few squares are open and steps are cheap. So a walk
// splits in two whenever its rows have halved, and counts its last rows exactly.
//
// Seeded estimates depend on every constant here and in guide.cpp.
#include "estimate/walk.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "kernel/completions.hpp"

namespace nqueens::estimating {
namespace {

class Walker {
 public:
  Walker(int rows, Random& random, const parallel::StopCheck& stop)
      : rows_at_start_(rows), random_(random), stop_(stop) {}

  Wide finish(Guide guide, int split_at) {
    constexpr int kFewestRowsToSplit = 20;
    Wide product(1);
    while (guide.rows() > kRowsCounted) {
      stop_.check();
      if (guide.rows() <= split_at && guide.rows() >= kFewestRowsToSplit) {
        const Wide first = finish(guide, split_at / 2);
        return product * (first + finish(std::move(guide), split_at / 2)) * Wide(0.5);
      }
      guide.refit();
      guide.refit();
      for (const int row : next_rows(guide)) product = product * Wide(place_in(guide, row));
      if (product.is_zero() || !guide.tidy()) return {};
    }
    return product * Wide(static_cast<double>(kernel::count_completions(guide.residual(), stop_)));
  }

 private:
  // Those to fill before the next refit: the more that is open, the longer a fit holds. The
  // tightest go first. Among roomy rows that would favour the middle and spoil the fit, so they
  // tie.
  const std::vector<int>& next_rows(const Guide& guide) {
    constexpr std::size_t kRoomy = 16;
    constexpr int kSquaresForQueen = 8;  // Times the rows at the start.
    const int count = std::min(1 + guide.squares() / (kSquaresForQueen * rows_at_start_),
                               guide.rows() - kRowsCounted);
    ranks_.clear();
    for (int row = 0; row < guide.rows(); ++row) {
      const std::uint64_t open = std::min(guide.spots_in(row).size(), kRoomy);
      ranks_.emplace_back(open << 32 | random_.next() >> 32, row);
    }
    std::ranges::partial_sort(ranks_, ranks_.begin() + count);
    rows_.clear();
    for (int i = 0; i < count; ++i) rows_.push_back(ranks_[i].second);
    return rows_;
  }

  // Returns 1 over the chance of the square that was taken, or 0 if none is open. Chances are whole
  // tickets, so that they are exactly what they are taken to be.
  double place_in(Guide& guide, int row) {
    constexpr float kTickets = 1 << 24;
    const std::span<const Guide::Spot> spots = guide.spots_in(row);
    float sum = 0;
    for (const Guide::Spot& spot : spots) sum += guide.weight(spot);
    if (sum == 0) return 0;
    // A share for every open square limits the harm of a bad guess.
    const std::uint64_t least = (1 << 16) / spots.size();
    tickets_.assign(1, 0);
    for (const Guide::Spot& spot : spots) {
      const float weight = guide.weight(spot);
      const auto earned = static_cast<std::uint32_t>(weight / sum * kTickets);
      tickets_.push_back(tickets_.back() + (weight > 0 ? least + earned : 0));
    }
    const auto end = std::ranges::upper_bound(tickets_, random_.below(tickets_.back()));
    guide.place(row, spots[end - tickets_.begin() - 1]);
    return static_cast<double>(tickets_.back()) / static_cast<double>(end[0] - end[-1]);
  }

  int rows_at_start_;
  Random& random_;
  const parallel::StopCheck& stop_;
  std::vector<std::pair<std::uint64_t, int>> ranks_;
  std::vector<int> rows_;
  std::vector<std::uint64_t> tickets_;  // Running totals.
};

}  // namespace

Wide walk(const Guide& start, Random& random, const parallel::StopCheck& stop) {
  return Walker(start.rows(), random, stop).finish(start, start.rows() / 3);
}

}  // namespace nqueens::estimating
