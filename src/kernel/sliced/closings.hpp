#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "kernel/quarter.hpp"

namespace nqueens::kernel {

// The closings of several row sets, laid out for a search to run through without deciding anything.
// A closing is a placement of one colour's queens in odd columns. Middle rows come first.
//
//   rows         stored as                         the search does
//   -----------  --------------------------------  ----------------------------------------
//   all but      a tree, with a branch for each    one step for each branch, for all the row
//   the last 4   queen                             sets that have these rows
//   -----------  --------------------------------  ----------------------------------------
//   the last 4   a tail, for each leaf of the
//                tree and each row set:
//                  lower pairs: every way to fill  finds once the openings that suit each
//                  the last two rows
//                  joins: an upper pair, for the   one AND and one bit count for each
//                  two rows before, and four       closing
//                  lower pairs that fit it
//
// "Upper" and "lower" are places in the tree, not on the board. A row set with fewer than four rows
// is filled up with blank ones.
class Closings {
 public:
  static constexpr int kRowsInTail = 4;
  static constexpr int kPairsInJoin = 4;
  // The only square of a blank row. It attacks nothing.
  static constexpr int kBlank = kLargestBoard / 2;
  static constexpr int kMostRows = kLargestBoard / 2 + 1;
  static constexpr int kMostPairs = kBlank * kBlank;

  using TwoColumns = std::array<std::uint8_t, 2>;

  // Four closings, in 14 bytes.
  struct Join {
    TwoColumns upper_pair;
    // Places among the tail's lower pairs, from 1. Spare places hold 0, which fits nothing.
    std::array<std::uint8_t, kPairsInJoin> lower_pair;
    // Each closing's place among the wanted column sets. Spare places lead to cells past those.
    std::array<std::uint16_t, kPairsInJoin> cell;
  };

  // Where its lower pairs and joins start. They end where the next tail's start.
  struct Tail {
    std::uint32_t first_lower_pair;
    std::uint32_t first_join;
  };

  // Branches lie in depth-first order, so a branch's first child comes right after it.
  struct Branch {
    int column;
    std::uint32_t children;
    std::uint32_t descendants;
    std::uint32_t first_tail;
    std::uint32_t joins;  // In all the tails below it.

    [[nodiscard]] const Branch* first_child() const { return this + 1; }
    [[nodiscard]] const Branch* next_sibling() const { return this + 1 + descendants; }
  };

  // The last four rows of one row set.
  struct TailRows {
    std::size_t row_set;
    std::array<int, kRowsInTail> rows;  // Places in the tree's rows.
  };

  struct Tree {
    std::vector<HalfRow> rows;  // Those of the branches, then those of all the tails.
    int branching_rows;
    std::vector<TailRows> tails;
    std::size_t root;
  };

  // The queens placed so far.
  struct Partial {
    Lines columns = 0;
    Diagonals diagonals = 0;

    [[nodiscard]] Lines choices(const HalfRow& row) const {
      return row.safe_from(columns, diagonals);
    }
    [[nodiscard]] Partial with(const HalfRow& row, int column) const {
      if (column == kBlank) return *this;
      return {columns | 1U << column, diagonals | row.diagonals(column)};
    }
  };

  // Returns false, with the list unfinished, if it outgrows `most_bytes`.
  bool list(std::span<const std::vector<HalfRow>> row_sets, const ColumnSets& sets,
            std::size_t most_bytes);

  [[nodiscard]] std::span<const Tree> trees() const { return trees_; }
  [[nodiscard]] const Branch& root(const Tree& tree) const { return branches_[tree.root]; }
  [[nodiscard]] std::span<const TwoColumns> lower_pairs(std::size_t tail) const {
    return {lower_pairs_.data() + tails_[tail].first_lower_pair,
            lower_pairs_.data() + tails_[tail + 1].first_lower_pair};
  }
  [[nodiscard]] std::span<const Join> joins(std::size_t tail) const {
    return {joins_.data() + tails_[tail].first_join, joins_.data() + tails_[tail + 1].first_join};
  }

 private:
  void add_row_set(std::size_t row_set, std::vector<HalfRow> rows);
  bool add_branch(const Tree& tree, int row, int column, Partial placed);
  void add_tail(const Tree& tree, const TailRows& last, Partial placed);
  void add_joins(TwoColumns upper_pair, Partial placed, std::span<const Partial> lower);
  [[nodiscard]] Tail next_tail() const;

  const ColumnSets* sets_ = nullptr;
  std::size_t most_joins_ = 0;
  std::vector<Tree> trees_;
  std::vector<Branch> branches_;
  std::vector<Tail> tails_;
  std::vector<TwoColumns> lower_pairs_;
  std::vector<Join> joins_;
  std::vector<Partial> lower_queens_;  // Of the tail being listed.
};

}  // namespace nqueens::kernel
