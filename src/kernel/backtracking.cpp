#include "kernel/backtracking.hpp"

#include <array>
#include <bit>
#include <cstdlib>
#include <vector>

namespace nqueens::kernel {
namespace {

// Runs a search once for each pair of row sets, and weighs the boards that it finds.
class RowByRow : public Counter {
 public:
  Tally count(const ColourUnit& unit, const parallel::StopCheck& stop) final {
    size_ = unit.board.size;
    stop_ = &stop;
    tally_ = {};
    index(unit.even_columns, kEven);
    index(unit.odd_columns, kOdd);
    for (const LineSet& even_rows : unit.even_rows) {
      for (const LineSet& odd_rows : unit.odd_rows) {
        if (odd_rows.key > even_rows.key) continue;
        rows_ = {even_rows, odd_rows};
        open_squares_of_each_rows_colour(unit.board);
        search();
      }
    }
    return tally_;
  }

 protected:
  virtual void search() = 0;

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::uint32_t open(int row) const { return open_[row]; }
  [[nodiscard]] int column_of(int row) const { return column_of_[row]; }

  void place(int row, int column) {
    constexpr int kRowsSearchedUnbroken = 8;
    if (row + kRowsSearchedUnbroken < size_) stop_->check();
    column_of_[row] = column;
  }

  void weigh_board() {
    std::array<Lines, 2> black{};
    for (int row = 0; row < size_; ++row) {
      if (row % 2 == column_of_[row] % 2) black[row % 2] |= 1U << column_of_[row] / 2;
    }
    const LineSet* even_columns = column_sets_[kEven][black[kEven]];
    const LineSet* odd_columns = column_sets_[kOdd][black[kOdd]];
    ++tally_.placements;
    if (even_columns == nullptr || odd_columns == nullptr) return;
    tally_.twelfths += weight(rows_[kEven], rows_[kOdd], *even_columns, *odd_columns);
  }

 private:
  void index(const std::vector<LineSet>& sets, int parity) {
    column_sets_[parity].assign(all_lines(size_, parity) + 1, nullptr);
    for (const LineSet& set : sets) column_sets_[parity][set.lines] = &set;
  }

  void open_squares_of_each_rows_colour(const OpenSquares& board) {
    for (int row = 0; row < size_; ++row) {
      const bool is_black = (rows_[row % 2].lines >> row / 2 & 1) != 0;
      const int parity = is_black ? row % 2 : 1 - row % 2;
      open_[row] = 0;
      for (int column = parity; column < size_; column += 2) {
        open_[row] |= (board.open[row][parity] >> column / 2 & 1) << column;
      }
    }
  }

  int size_ = 0;
  const parallel::StopCheck* stop_ = nullptr;
  Tally tally_;
  std::array<LineSet, 2> rows_;
  std::array<std::vector<const LineSet*>, 2> column_sets_;
  std::array<std::uint32_t, kLargestBoard> open_{};
  std::array<int, kLargestBoard> column_of_{};
};

class RowChecking final : public RowByRow {
  void search() override { fill(0); }

  void fill(int row) {
    if (row == size()) return weigh_board();
    for (int column = 0; column < size(); ++column) {
      if ((open(row) >> column & 1) == 0 || is_attacked(row, column)) continue;
      place(row, column);
      fill(row + 1);
    }
  }

  [[nodiscard]] bool is_attacked(int row, int column) const {
    for (int above = 0; above < row; ++above) {
      const int sideways = std::abs(column - column_of(above));
      if (sideways == 0 || sideways == row - above) return true;
    }
    return false;
  }
};

class BitMasks final : public RowByRow {
  void search() override { fill(0, 0, 0, 0); }

  void fill(int row, std::uint32_t columns, std::uint32_t falling, std::uint32_t rising) {
    if (row == size()) return weigh_board();
    for (auto safe = open(row) & ~(columns | falling | rising); safe != 0; safe &= safe - 1) {
      const std::uint32_t queen = safe & -safe;
      place(row, std::countr_zero(queen));
      fill(row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
  }
};

}  // namespace

std::unique_ptr<Counter> make_row_checking_counter() { return std::make_unique<RowChecking>(); }

std::unique_ptr<Counter> make_bitmask_counter() { return std::make_unique<BitMasks>(); }

}  // namespace nqueens::kernel
