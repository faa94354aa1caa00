#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "count/quarter.hpp"

namespace nqueens::counting {

// Every placement of one colour's queens in odd columns, for several row sets, laid out for a
// search to run through without deciding anything. A set's rows fall in three groups:
//
//   all but the last four   the branches of a tree, which sets with the same such rows share
//   the next two            a stem
//   the last two            a tip
//
// Each leaf of a tree has a spray for each of its row sets: the tips that fit the leaf's queens,
// and bunches, which join a stem to four of those. Blank rows make up for any short of four.
class Closings {
 public:
  static constexpr int kRowsInSpray = 4;
  static constexpr int kTipsInBunch = 4;
  // The only square of a blank row. It attacks nothing.
  static constexpr int kBlank = kLargestBoard / 2;
  static constexpr int kMostRows = kLargestBoard / 2 + 1;
  static constexpr int kMostTips = kBlank * kBlank;

  using TwoColumns = std::array<std::uint8_t, 2>;

  struct Bunch {
    TwoColumns stem;
    // Places among the spray's tips, from 1. A bunch is filled up with tip 0, which fits nothing.
    std::array<std::uint8_t, kTipsInBunch> tip;
    // Each closing's place among the wanted column sets. Tip 0 leads to spare cells past those.
    std::array<std::uint16_t, kTipsInBunch> cell;
  };

  // Where its tips and bunches start. They end where the next spray's start.
  struct Spray {
    std::uint32_t first_tip;
    std::uint32_t first_bunch;
  };

  // Branches lie in depth-first order, so a branch's first child comes right after it.
  struct Branch {
    int column;
    std::uint32_t children;
    std::uint32_t descendants;
    std::uint32_t first_spray;
    std::uint32_t bunches;  // In all the sprays below it.

    [[nodiscard]] const Branch* first_child() const { return this + 1; }
    [[nodiscard]] const Branch* next_sibling() const { return this + 1 + descendants; }
  };

  struct Ending {
    std::size_t row_set;
    std::array<int, kRowsInSpray> rows;  // Places in the tree's rows.
  };

  struct Tree {
    std::vector<HalfRow> rows;  // Those of the branches, then those of all the endings.
    int branching_rows;
    std::vector<Ending> endings;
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
  [[nodiscard]] std::span<const TwoColumns> tips(std::size_t spray) const {
    return {tips_.data() + sprays_[spray].first_tip, tips_.data() + sprays_[spray + 1].first_tip};
  }
  [[nodiscard]] std::span<const Bunch> bunches(std::size_t spray) const {
    return {bunches_.data() + sprays_[spray].first_bunch,
            bunches_.data() + sprays_[spray + 1].first_bunch};
  }

 private:
  void add_row_set(std::size_t row_set, std::vector<HalfRow> rows);
  bool add_branch(const Tree& tree, int row, int column, Partial placed);
  void add_spray(const Tree& tree, const Ending& ending, Partial placed);
  void add_bunches(TwoColumns stem, Partial placed, std::span<const Partial> tips);
  [[nodiscard]] Spray next_spray() const;

  const ColumnSets* sets_ = nullptr;
  std::size_t most_bunches_ = 0;
  std::vector<Tree> trees_;
  std::vector<Branch> branches_;
  std::vector<Spray> sprays_;
  std::vector<TwoColumns> tips_;
  std::vector<Bunch> bunches_;
  std::vector<Partial> tip_queens_;  // Of the spray being listed.
};

}  // namespace nqueens::counting
