// Backtracking spends its time on branches that the processor cannot predict. This search has
// none that depend on one placement: it takes a batch of placements through a row, writes every
// child into the next row's batch, and keeps a child by moving past it. Children stay in their
// parents' order, so the solutions come out sorted.
#include "kernel/batch_search.hpp"

#include <array>
#include <bit>
#include <memory>
#include <utility>

namespace nqueens::kernel {
namespace {

// A 16-bit lane for each row's open squares. Lane 0 is the last row, so the words in use get
// fewer as the search goes down. The top bit of each lane is spare.
//
//   word 0:  | lane 3 | lane 2 | lane 1 | lane 0 |      a lane:  | spare | column 14 ... column 0 |
using Lanes = std::array<std::uint64_t, 4>;
constexpr std::uint64_t kLowBits = 0x0001'0001'0001'0001;
constexpr std::uint64_t kSpareBits = kLowBits << 15;

constexpr std::uint64_t in_lane(int lane, std::uint64_t bits) { return bits << lane % 4 * 16; }

struct Placement {
  Lanes open;             // Below the next row.
  PackedSolution queens;  // In the rows filled so far.
  std::uint32_t next_row;
  std::uint32_t free_columns;
};

// The placements that have one row, and the same number below it, still to fill.
struct Level {
  static constexpr int kBatch = 256;

  // For a queen in each column of the row: the squares below that it does not attack.
  std::array<Lanes, kMaxBatchRows> spared;
  // One more than a batch, because the search reads one ahead.
  std::array<Placement, kBatch + 1> waiting;
  int count;
};

// The columns that a queen in each column attacks, some number of rows away. Most pairs of rows
// are the same few distances apart, so recent answers are kept.
class AttackTable {
 public:
  using Row = std::array<std::uint16_t, kMaxBatchRows>;

  explicit AttackTable(Columns columns) : columns_(columns) {}

  const Row& at(int distance) {
    auto& [known_distance, attacked] = recent_[distance % recent_.size()];
    if (std::exchange(known_distance, distance) == distance) return attacked;
    for (std::size_t left = 0, right = 0; right < columns_.size(); ++right) {
      attacked[right] = static_cast<std::uint16_t>(1U << right);
      while (columns_[right] - columns_[left] > distance) ++left;
      if (columns_[right] - columns_[left] != distance) continue;
      attacked[left] |= static_cast<std::uint16_t>(1U << right);
      attacked[right] |= static_cast<std::uint16_t>(1U << left);
    }
    return attacked;
  }

 private:
  Columns columns_;
  std::array<std::pair<int, Row>, 32> recent_ = {};
};

class BatchSearch {
 public:
  BatchSearch(const Residual& residual, const SolutionSink& sink, const parallel::StopCheck& stop)
      : rows_(static_cast<int>(residual.rows.size())), sink_(sink), stop_(stop) {
    Placement start = {.next_row = static_cast<std::uint32_t>(residual.open[0]),
                       .free_columns = (1U << rows_) - 1};
    AttackTable attacks(residual.columns);
    for (int lane = 0; lane < rows_; ++lane) {
      levels_[lane].count = 0;
      find_spared(residual, lane, attacks);
      if (lane < rows_ - 1) start.open[lane / 4] |= in_lane(lane, residual.open[rows_ - 1 - lane]);
    }
    levels_[rows_ - 1].waiting[0] = start;
    levels_[rows_ - 1].count = start.next_row != 0 ? 1 : 0;
  }

  void run() {
    for (int lane = rows_ - 1; lane >= 0; --lane) drain(lane);
  }

 private:
  void find_spared(const Residual& residual, int lane, AttackTable& attacks) {
    auto& spared = levels_[lane].spared;
    spared = {};
    for (int below = 0; below < lane; ++below) {
      const int distance = residual.rows[rows_ - 1 - below] - residual.rows[rows_ - 1 - lane];
      const AttackTable::Row& attacked = attacks.at(distance);
      for (int j = 0; j < rows_; ++j) spared[j][below / 4] |= in_lane(below, 0x7FFF ^ attacked[j]);
    }
  }

  void drain(int lane) {
    stop_.check();
    if (levels_[lane].count == 0) return;
    constexpr std::array kByWords = {&BatchSearch::finish, &BatchSearch::extend<1>,
                                     &BatchSearch::extend<2>, &BatchSearch::extend<3>,
                                     &BatchSearch::extend<4>};
    (this->*kByWords[(lane + 3) / 4])(lane);
    levels_[lane].count = 0;
  }

  // The last row has one column left.
  void finish(int lane) {
    const Level& level = levels_[lane];
    std::array<PackedSolution, Level::kBatch> solutions;
    for (int i = 0; i < level.count; ++i) {
      solutions[i] = level.waiting[i].queens << 4 | std::countr_zero(level.waiting[i].next_row);
    }
    sink_(std::span(solutions).first(level.count));
  }

  // Keeps the children in which every row and every free column still has an open square.
  template <int kWords>
  void extend(int lane) {
    Level& level = levels_[lane];
    Level& below = levels_[lane - 1];
    const int shift = (lane - 1) % 4 * 16;
    // Adding this carries into the spare bit of each lane that has a square, or is not in use.
    constexpr std::uint64_t kCarry = kSpareBits - kLowBits;
    const std::uint64_t top_carry = kCarry + (kLowBits << shift << 16);

    const Placement* parent = level.waiting.data();
    const Placement* const end = parent + level.count;
    level.waiting[level.count].next_row = 0;
    Placement* child = &below.waiting[below.count];
    for (std::uint32_t untried = parent->next_row; parent != end;) {
      const int column = std::countr_zero(untried | 1U << 31);
      std::uint64_t rows_alive = kSpareBits;
      std::uint64_t reached = 0;
      for (int word = 0; word < kWords; ++word) {
        const std::uint64_t open = parent->open[word] & level.spared[column][word];
        child->open[word] = open;
        rows_alive &= open + (word == kWords - 1 ? top_carry : kCarry);
        reached |= open;
        if (word == kWords - 1) child->next_row = static_cast<std::uint32_t>(open >> shift);
      }
      reached |= reached >> 32;
      reached = (reached | reached >> 16) & 0xFFFF;
      const std::uint32_t rest = untried & (untried - 1);
      const std::uint32_t free_columns = parent->free_columns ^ untried ^ rest;
      child->free_columns = free_columns;
      child->queens = parent->queens << 4 | column;
      child += static_cast<int>((rows_alive | reached) == (kSpareBits | free_columns));

      const std::uint32_t parent_is_done = rest == 0 ? ~0U : 0;
      untried = rest | (parent[1].next_row & parent_is_done);
      parent += parent_is_done & 1;
      if (child == below.waiting.data() + Level::kBatch) [[unlikely]] {
        below.count = Level::kBatch;
        drain(lane - 1);
        child = below.waiting.data();
      }
    }
    below.count = static_cast<int>(child - below.waiting.data());
  }

  int rows_;
  const SolutionSink& sink_;
  const parallel::StopCheck& stop_;
  std::array<Level, kMaxBatchRows> levels_;
};

}  // namespace

void search_in_batches(const Residual& residual, const SolutionSink& sink,
                       const parallel::StopCheck& stop) {
  if (residual.rows.empty()) return sink(std::array{PackedSolution{0}});
  std::make_unique<BatchSearch>(residual, sink, stop)->run();
}

}  // namespace nqueens::kernel
