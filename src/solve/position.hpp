#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/layout.hpp"

namespace nqueens::solving {

// The queens placed on a layout so far, and the squares still open. Every move is followed by
// the moves that it forces: a required line with one open square gets its queen there.
class Position {
 public:
  // A point to come back to.
  struct Mark {
    int queens = 0;
    int closed = 0;
  };

  // The layout must outlive this.
  explicit Position(const Layout& layout);

  // These return false at a dead end, where a required line has no square left. After that only
  // `dead_end` and `undo` make sense. `start` makes the moves that the layout itself forces.
  bool start();
  bool place(int square);
  bool exclude(int square);

  [[nodiscard]] int dead_end() const { return dead_end_; }
  [[nodiscard]] Mark mark() const { return {static_cast<int>(queens_.size()), closed_count_}; }
  void undo(Mark mark);

  [[nodiscard]] std::span<const int> queens() const { return queens_; }
  [[nodiscard]] bool is_open(int square) const { return open_[square] != 0; }
  // For a row or column: its open squares if it still needs a queen, and else kSettled or more.
  [[nodiscard]] int choices(int line) const { return static_cast<int>(tallies_[line]); }

  static constexpr int kSettled = 1 << 30;

 private:
  // The low half is `choices`. The high half is the sum of the open squares' numbers, which
  // names the last one without a search.
  using Tally = std::uint64_t;
  static Tally tally_of(int square) { return static_cast<Tally>(square) << 32 | 1; }

  void put_queen(int square);
  void withdraw_closed_since(int first);
  bool make_forced_moves();

  static constexpr int kNone = -1;

  const Layout* layout_;
  std::vector<std::uint8_t> open_;
  std::vector<Tally> tallies_;
  std::vector<int> queens_;
  // These two have fixed sizes, so that an entry can be written first and kept without a branch.
  std::vector<int> closed_;
  int closed_count_ = 0;
  std::vector<int> forced_lines_;
  int forced_count_ = 0;
  int dead_end_ = kNone;
};

}  // namespace nqueens::solving
