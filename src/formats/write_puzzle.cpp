
#include <utility>

#include <nqueens/write.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "board/validate.hpp"
#include "formats/cnf.hpp"
#include "formats/puzzle_json.hpp"

namespace nqueens::formats {
namespace {

constexpr std::string_view kAspRules = R"(
{ queen(R, 1..n) } = 1 :- R = 1..n.
:- C = 1..n, not { queen(1..n, C) } = 1.
:- S = 2..2*n, 2 { queen(R, S - R) : R = 1..n }.
:- D = 1-n..n-1, 2 { queen(R, R - D) : R = 1..n }.
:- given(R, C), not queen(R, C).
:- blocked(R, C), queen(R, C).

#defined given/2.
#defined blocked/2.
#show queen/2.
)";

constexpr std::string_view kMiniZincRules = R"(array[1..n] of var 1..n: q;

constraint alldifferent(q);
constraint alldifferent([q[r] + r | r in 1..n]);
constraint alldifferent([q[r] - r | r in 1..n]);
)";

constexpr std::string_view kMiniZincSearch = R"(
solve :: int_search(q, first_fail, indomain_median) satisfy;
)";

// A line for each, with its row and column from 1.
void write_each(std::span<const Square> squares, fmt::format_string<int, int> line,
                TextBuffer& text) {
  for (const auto [row, column] : squares) text << formatted(line, row + 1, column + 1);
}

void write_asp(const Puzzle& puzzle, TextBuffer& text) {
  text << "% N-Queens. Each answer set is one solution, as queen(row, column) from 1.\n"
       << formatted("#const n = {}.\n", puzzle.size);
  write_each(puzzle.queens, "given({}, {}).\n", text);
  write_each(puzzle.blocked, "blocked({}, {}).\n", text);
  text << kAspRules;
}

void write_minizinc(const Puzzle& puzzle, TextBuffer& text) {
  text << "% N-Queens. q[r] is the column of the queen in row r, both from 1.\n"
       << "include \"alldifferent.mzn\";\n\n"
       << formatted("int: n = {};\n", puzzle.size) << kMiniZincRules;
  write_each(puzzle.queens, "constraint q[{}] = {};\n", text);
  write_each(puzzle.blocked, "constraint q[{}] != {};\n", text);
  text << kMiniZincSearch;
}

void write_pairs(std::span<const Square> squares, TextBuffer& text) {
  text << "[";
  for (std::string_view comma; const auto [row, column] : squares) {
    text << formatted("{}[{}, {}]", std::exchange(comma, ", "), row, column);
  }
  text << "]";
}

}  // namespace

void write_json_members(const Puzzle& puzzle, TextBuffer& text) {
  text << formatted(R"("n": {}, "queens": )", puzzle.size);
  write_pairs(puzzle.queens, text);
  text << R"(, "blocks": )";
  write_pairs(puzzle.blocked, text);
}

}  // namespace nqueens::formats

void nqueens::write_puzzle(const Sink& sink, const Puzzle& puzzle, PuzzleFormat format) {
  validate(puzzle);
  const Puzzle ordered = in_reading_order(puzzle);
  formats::TextBuffer text(sink);
  switch (format) {
    case PuzzleFormat::cnf:
      formats::write_cnf(ordered, text);
      break;
    case PuzzleFormat::lp:
      formats::write_asp(ordered, text);
      break;
    case PuzzleFormat::mzn:
      formats::write_minizinc(ordered, text);
      break;
    case PuzzleFormat::json:
      formats::write_json_members(ordered, text << "{");
      text << "}\n";
      break;
    case PuzzleFormat::grid:
      BoardWriter writer(sink);
      writer.write({ordered.size, ordered.queens}, ordered.blocked);
      writer.finish();
  }
  text.flush();
}
