
#include <bit>
#include <optional>

#include <nqueens/error.hpp>
#include <nqueens/trace.hpp>

#include "board/formatted.hpp"
#include "board/residual.hpp"

namespace nqueens {
namespace {

std::uint32_t bit_of(int column, int size) { return std::uint32_t{1} << (size - 1 - column); }

// A mask for each row, and an empty one past the last. A puzzle that contradicts itself allows
// nothing.
std::vector<std::uint32_t> allowed_squares(const Puzzle& puzzle) {
  const std::optional<Residual> residual = residual_of(puzzle);
  std::vector<std::uint32_t> allowed(puzzle.size + 1);
  if (!residual) return allowed;
  for (const auto [row, column] : puzzle.queens) allowed[row] = bit_of(column, puzzle.size);
  for (std::size_t i = 0; i < residual->rows.size(); ++i) {
    for (std::size_t j = 0; j < residual->columns.size(); ++j) {
      if ((residual->open[i] >> j & 1) == 0) continue;
      allowed[residual->rows[i]] |= bit_of(residual->columns[j], puzzle.size);
    }
  }
  return allowed;
}

// Every member that returns a bool says whether to go on.
class Tracer {
 public:
  Tracer(const Puzzle& puzzle, const std::function<bool(const Step&)>& visit)
      : size_(puzzle.size),
        board_(static_cast<std::uint32_t>((std::uint64_t{1} << size_) - 1)),
        allowed_(allowed_squares(puzzle)),
        nodes_(size_ + 1),
        visit_(visit) {}

  std::vector<std::uint64_t> run() {
    search(0, 0, 0, 0);
    return nodes_;
  }

 private:
  bool search(int row, std::uint32_t columns, std::uint32_t left, std::uint32_t right) {
    Masks masks = {columns, left, right, allowed_[row], allowed_[row] & ~(columns | left | right)};
    if (!arrive(row, masks)) return false;
    if (row == size_) return report(Step::Kind::solution, masks);
    if (masks.open == 0) return report(Step::Kind::dead_end, masks);

    while (masks.open != 0) {
      const std::uint32_t queen = std::bit_floor(masks.open);
      const int column = size_ - 1 - std::countr_zero(queen);
      masks.open ^= queen;
      queens_.push_back(column);
      if (!search(row + 1, columns | queen, (left | queen) << 1 & board_, (right | queen) >> 1)) {
        return false;
      }
      queens_.pop_back();
      if (!report(Step::Kind::backtrack, masks, {row, column})) return false;
    }
    return true;
  }

  bool arrive(int row, const Masks& masks) {
    ++nodes_[row];
    if (row == 0) return report(Step::Kind::start, masks);
    return report(Step::Kind::place, masks, {row - 1, queens_.back()});
  }

  bool report(Step::Kind kind, const Masks& masks, Square square = {}) {
    return visit_({kind, square, queens_, masks});
  }

  int size_;
  std::uint32_t board_;  // A bit for each column.
  std::vector<std::uint32_t> allowed_;
  std::vector<int> queens_;
  std::vector<std::uint64_t> nodes_;
  const std::function<bool(const Step&)>& visit_;
};

}  // namespace

std::vector<std::uint64_t> trace(const Puzzle& puzzle,
                                 const std::function<bool(const Step&)>& visit) {
  if (puzzle.size < 0 || puzzle.size > kMaxTraceSize) {
    throw InputError(formatted("N = {} is outside the limits of 0 to {} for a trace", puzzle.size,
                               kMaxTraceSize));
  }
  return Tracer(puzzle, visit).run();
}

}  // namespace nqueens
