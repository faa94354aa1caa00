#include "verify/recount.hpp"

#include <algorithm>
#include <cstdlib>

namespace nqueens::verify {
namespace {

class Tallier {
 public:
  Tallier(int size, const std::vector<Choices>& rows, const parallel::StopCheck& stop)
      : size_(size), rows_(rows), stop_(stop), tallies_(std::size_t{1} << size / 2) {}

  std::vector<std::uint64_t> run() && {
    fill(0, 0, 0, 0, 0);
    return std::move(tallies_);
  }

 private:
  void fill(std::size_t row, std::uint64_t columns, std::uint64_t sums, std::uint64_t differences,
            std::size_t odd_columns) {
    if (row == rows_.size()) {
      ++tallies_[odd_columns];
      return;
    }
    stop_.check();
    for (const Square square : rows_[row]) {
      const std::uint64_t column = std::uint64_t{1} << square.column;
      const std::uint64_t sum = column << square.row;
      const std::uint64_t difference = column << (size_ - 1 - square.row);
      if (((columns & column) | (sums & sum) | (differences & difference)) != 0) continue;
      fill(row + 1, columns | column, sums | sum, differences | difference,
           odd_columns | (square.column % 2) << square.column / 2);
    }
  }

  int size_;
  const std::vector<Choices>& rows_;
  const parallel::StopCheck& stop_;
  std::vector<std::uint64_t> tallies_;
};

}  // namespace

std::uint64_t count_choices(const std::vector<Choices>& rows, const parallel::StopCheck& stop) {
  if (rows.empty()) return 1;
  stop.check();
  const auto shortest = std::ranges::min_element(rows, {}, &Choices::size);
  std::uint64_t count = 0;
  for (const Square queen : *shortest) {
    std::vector<Choices> others = rows;
    others.erase(others.begin() + (shortest - rows.begin()));
    for (Choices& row : others) {
      std::erase_if(row, [&](Square square) {
        return square.column == queen.column ||
               std::abs(square.column - queen.column) == std::abs(square.row - queen.row);
      });
    }
    count += count_choices(others, stop);
  }
  return count;
}

std::vector<std::uint64_t> tally_by_odd_columns(int size, const std::vector<Choices>& rows,
                                                const parallel::StopCheck& stop) {
  return Tallier(size, rows, stop).run();
}

}  // namespace nqueens::verify
