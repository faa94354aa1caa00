#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens::formats {

// A square is kept as one byte: `Q`, `#`, `*` and `o` for their kinds, a space for an empty field,
// and other open squares, digits and letters as they are. Any other symbol is `!`.
inline constexpr std::string_view kOpenCells = ".-_0 ";

// That byte, or 0 if the character is no known symbol for a square.
char cell_for(char32_t code);

// The number, or the place in the alphabet, of what may be a row's label.
inline constexpr int kNoLabel = -1;

struct DrawnRow {
  std::string cells = {};
  // What is between them: a space, `,`, `|` with walls at both ends, `!` without, or 0 for nothing.
  char style = 0;
  // If the first or the last cell could be a label. Only the other rows can tell.
  int first_label = kNoLabel;
  int last_label = kNoLabel;
};

// The squares of a line that is a row of a picture. Rows of numbers alone are left to the lexer.
std::optional<DrawnRow> split_row(std::string_view line);

// Part of a frame, or a line that sets boards apart, and cannot be a row.
bool is_rule(std::string_view line);

}  // namespace nqueens::formats
