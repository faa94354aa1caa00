#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/export.hpp>
#include <nqueens/language.hpp>

namespace nqueens {

struct SolveOptions {
  /// Asks for a random-looking solution. A seed gives the same one on every platform and with any
  /// number of threads. Solutions are not all equally likely.
  std::optional<std::uint64_t> seed = {};
  /// Only hard searches use threads. Progress counts their dead ends.
  Control control = {};
};

enum class Outcome {
  found,
  impossible,  ///< Proved. `why_impossible` gives the reason, if it is a simple one.
  gave_up,     ///< Stopped, or the hard part of the puzzle has over 2^24 open squares.
};

struct SolveResult {
  Outcome outcome = Outcome::gave_up;
  Solution solution = {};  ///< If found. It has passed `find_faults`.
};

/// Finds one solution. An empty board takes linear time and under a byte a row, or under 6 bytes
/// with a seed. So, roughly, does a puzzle with room to spare; a tight one can take exponential
/// time. Throws InputError for a malformed puzzle, for given queens past N = 10^6, and for more
/// than 10^7 blocked squares.
NQUEENS_API SolveResult solve(const Puzzle& puzzle, const SolveOptions& options = {});

/// A simple reason why a puzzle has no solution, as a phrase such as `row 3 has no open square`:
/// given queens that clash, an empty row or column, or too few lines to go round. Nothing if none
/// is found, though the puzzle may still be impossible. Rows and columns are numbered from `base`.
/// Past 2,000 rows to fill, it looks only at the tightest lines. Throws as `solve` does, or
/// Stopped.
NQUEENS_API std::optional<std::string> why_impossible(const Puzzle& puzzle, int base = 1,
                                                      const Control& control = {},
                                                      Language language = Language::english);

}  // namespace nqueens
