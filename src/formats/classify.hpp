#pragma once

#include <optional>

#include "formats/parsed_board.hpp"

namespace nqueens::formats {

enum class Kind {
  filler,       // A line that says nothing: a comment, a frame, labels.
  title,        // A line of words.
  label,        // Words before a board, up to a colon.
  no_solution,  // `None`
  assignment,
  facts,
  opening,     // A bracket round several boards, rows or pairs.
  empty_list,  // `[]`
  lone_number,
  grid,
  listed_grid,
  fen,
  columns,
  pairs,
  chess_squares,
};

// What comes next, which is not a blank line. Looks past the line only if it leaves a doubt, so
// that a board typed at a terminal is answered at once.
Kind classify(Context& context);

}  // namespace nqueens::formats
