#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "count/quarter.hpp"

namespace nqueens::counting {

// Every placement of one colour's queens in odd columns, laid out for a search to run through
// without deciding anything. The rows fall in three groups:
//
//   all but the last four   a tree of branches, one queen each
//   the next two            the stem of a bunch
//   the last two            a tip; a bunch has four
//
// With fewer than four rows, blank rows fill up the last four.
class Closings {
 public:
  static constexpr int kRowsInBunch = 4;
  static constexpr int kTipsInBunch = 4;
  static constexpr int kMostRows = kLargestBoard / 2;
  // The only square of a blank row. It attacks nothing.
  static constexpr int kBlank = kLargestBoard / 2;
  static constexpr int kMostTips = kBlank * kBlank;

  using TwoColumns = std::array<std::uint8_t, 2>;

  struct Bunch {
    TwoColumns stem;
    std::array<std::uint8_t, kTipsInBunch> tip;  // Places in `tips`.
    // Each closing's place among the wanted column sets. Spare tips lead to spare cells.
    std::array<std::uint16_t, kTipsInBunch> cell;
  };

  // Branches lie in depth-first order, so a branch's first child comes right after it.
  struct Branch {
    int column;
    std::uint32_t children;
    std::uint32_t descendants;
    std::uint32_t first_bunch;
    std::uint32_t bunches;

    [[nodiscard]] const Branch* first_child() const { return this + 1; }
    [[nodiscard]] const Branch* next_sibling() const { return this + 1 + descendants; }
  };

  // Returns false, with the list unfinished, if it outgrows `most_bytes`.
  bool list(std::span<const HalfRow> rows, const ColumnSets& sets, std::size_t most_bytes);

  [[nodiscard]] std::span<const HalfRow> rows() const { return rows_; }
  [[nodiscard]] int branching_rows() const { return static_cast<int>(rows_.size()) - kRowsInBunch; }
  [[nodiscard]] const Branch& root() const { return branches_.front(); }
  [[nodiscard]] std::span<const TwoColumns> tips() const { return tips_; }
  [[nodiscard]] std::span<const Bunch> bunches_of(const Branch& branch) const {
    return {bunches_.data() + branch.first_bunch, branch.bunches};
  }
  // Spare cells included.
  [[nodiscard]] std::size_t cells() const { return sets_->wanted().size() + kTipsInBunch; }

 private:
  // The queens placed so far.
  struct Partial {
    Lines columns = 0;
    Diagonals diagonals = 0;
  };

  [[nodiscard]] Lines choices(int row, Partial placed) const;
  [[nodiscard]] Partial with(Partial placed, int row, int column) const;
  void list_tips();
  bool add_branch(int row, int column, Partial placed);
  void add_stems(Partial placed);
  void add_bunches(TwoColumns stem, Partial placed);

  std::vector<HalfRow> rows_;
  const ColumnSets* sets_ = nullptr;
  std::size_t most_bunches_ = 0;
  std::vector<Branch> branches_;
  std::vector<Bunch> bunches_;
  std::vector<TwoColumns> tips_;
  std::array<std::array<std::uint8_t, kBlank + 1>, kBlank + 1> tip_at_{};
};

}  // namespace nqueens::counting
