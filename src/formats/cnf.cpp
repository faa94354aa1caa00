// A variable for each square. Every row and column has a clause for its queen, and every line has
// clauses against a second. On a small board those are one for each pair of squares, which needs no
// other variable. Their number grows as N^3, so a large board gets a sequential encoding instead.
// Its extra variables are defined both ways, so there is still just one model for each solution.
#include "formats/cnf.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <nqueens/error.hpp>
#include <nqueens/write.hpp>

#include "board/formatted.hpp"

namespace nqueens::formats {
namespace {

constexpr int kLargestPairwise = 64;

class Encoder {
 public:
  using ClauseSink = std::function<void(std::span<const int> literals)>;

  Encoder(const Puzzle& puzzle, const ClauseSink& sink)
      : puzzle_(puzzle), sink_(sink), variables_(puzzle.size * puzzle.size) {}

  // Returns the number of variables.
  int run() {
    for (const Square queen : puzzle_.queens) add({variable_of(queen)});
    for (const Square square : puzzle_.blocked) add({-variable_of(square)});
    const int last = puzzle_.size - 1;
    for (int i = 0; i <= last; ++i) {
      add_line({i, 0}, 0, 1);
      add_line({0, i}, 1, 0);
      add_line({0, i}, 1, 1);
      add_line({0, i}, 1, -1);
      if (i > 0) add_line({i, 0}, 1, 1);
      if (i > 0) add_line({i, last}, 1, -1);
    }
    return variables_;
  }

 private:
  [[nodiscard]] int variable_of(Square square) const {
    return square.row * puzzle_.size + square.column + 1;
  }

  void add(std::initializer_list<int> literals) const { sink_(literals); }

  void add_line(Square square, int down, int across) {
    std::vector<int> all;
    std::vector<int> open;
    for (; square.row < puzzle_.size && square.column >= 0 && square.column < puzzle_.size;
         square = {square.row + down, square.column + across}) {
      all.push_back(variable_of(square));
      if (!std::ranges::binary_search(puzzle_.blocked, square)) open.push_back(all.back());
    }
    if (down == 0 || across == 0) sink_(all);
    if (puzzle_.size <= kLargestPairwise) {
      forbid_pairs(open);
    } else if (open.size() > 1) {
      forbid_second(open);
    }
  }

  void forbid_pairs(std::span<const int> squares) const {
    for (std::size_t i = 0; i < squares.size(); ++i) {
      for (const int later : squares.subspan(i + 1)) add({-squares[i], -later});
    }
  }

  void forbid_second(std::span<const int> squares) {
    int any_before = squares.front();
    for (const int square : squares.subspan(1)) {
      add({-any_before, -square});
      if (square == squares.back()) return;
      const int any_so_far = ++variables_;
      add({-any_before, any_so_far});
      add({-square, any_so_far});
      add({any_before, square, -any_so_far});
      any_before = any_so_far;
    }
  }

  const Puzzle& puzzle_;
  const ClauseSink& sink_;
  int variables_;
};

}  // namespace

void write_cnf(const Puzzle& puzzle, TextBuffer& text) {
  if (puzzle.size > kMaxCnfSize) {
    throw InputError(formatted("N = {} is past the limit of {} for cnf; lp, mzn and json have none",
                               puzzle.size, kMaxCnfSize));
  }
  std::uint64_t clauses = 0;
  const int variables = Encoder(puzzle, [&](std::span<const int>) { ++clauses; }).run();
  text << formatted(
      "c N-Queens, N = {0}. Each model is one solution.\n"
      "c From 0, a queen on row r and column c is variable r * {0} + c + 1.\n"
      "p cnf {1} {2}\n",
      puzzle.size, variables, clauses);
  Encoder(puzzle, [&](std::span<const int> literals) {
    for (const int literal : literals) text << std::to_string(literal) << " ";
    text << "0\n";
  }).run();
}

}  // namespace nqueens::formats
