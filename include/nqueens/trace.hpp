#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <nqueens/board.hpp>
#include <nqueens/control.hpp>
#include <nqueens/export.hpp>
#include <nqueens/stream.hpp>

// Plain backtracking with three bit masks, for people to watch. It fills rows from the top and
// tries columns from the left, so solutions come in the order of `list`.

namespace nqueens {

inline constexpr int kMaxTraceSize = 32;

/// A page is cut after this many steps. The whole search for N = 10 fits.
inline constexpr int kMaxPageSteps = 100'000;

/// What the search knows of the next row to fill. Column c is bit N - 1 - c, so a mask written
/// with N binary digits lines up with the board.
struct Masks {
  std::uint32_t columns = 0;  ///< Attacked from straight above.
  std::uint32_t left = 0;     ///< Attacked along a diagonal that runs down to the left.
  std::uint32_t right = 0;    ///< Attacked along a diagonal that runs down to the right.
  std::uint32_t allowed = 0;  ///< Neither blocked nor attacked by a given queen.
  std::uint32_t open = 0;     ///< Allowed, not attacked, and not yet tried.
};

/// One event of the search, with the state that it leaves.
struct Step {
  enum class Kind { start, place, dead_end, solution, backtrack };

  Kind kind = Kind::start;
  Square square = {};   ///< Where a queen was placed, or was lifted in a backtrack.
  Columns queens = {};  ///< The rows filled so far. The view lasts only for the visit.
  Masks masks = {};
};

/// Calls `visit` for each step, until it returns false. Returns the nodes reached at each depth
/// from 0 to N. Takes constant time for each step, and O(N) memory beyond a copy of the given
/// queens. Throws InputError for a puzzle that is malformed or past kMaxTraceSize.
NQUEENS_API std::vector<std::uint64_t> trace(const Puzzle& puzzle,
                                             const std::function<bool(const Step&)>& visit);

enum class TraceFormat {
  text,  ///< A line for each step, then the nodes at each depth.
  html,  ///< A page that plays the steps and needs no other file.
  json,  ///< That page's data alone, for the playground. Its shape may change.
};

struct TraceOptions {
  TraceFormat format = TraceFormat::text;
  int base = 1;            ///< The label of the first row and column: 0 or 1.
  std::string title = {};  ///< Any text, for a page to show under its heading.
  Control control = {};    ///< Progress counts steps. One thread does the work.
};

/// Writes the steps as they come, in bounded memory. Throws as `trace` does, and Stopped.
NQUEENS_API void write_trace(Sink sink, const Puzzle& puzzle, const TraceOptions& options = {});

}  // namespace nqueens
