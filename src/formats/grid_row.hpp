#pragma once

#include <string>
#include <string_view>

namespace nqueens::formats {

// What a symbol may stand for. A star and a ring mean what the rest of the grid leaves them.
enum Cell : char { open = '.', queen = 'Q', blocked = '#', star = '*', ring = 'o' };

struct Row {
  std::string cells = {};
  bool has_label = false;
  // The first character that is no square, as a view into the text. Empty if there is none.
  std::string_view stray = {};
};

// Splits the text of one row into squares, leaving out any frame, label, quotes and separators.
Row split_row(std::string_view text, bool may_have_label = true);

inline bool is_row(std::string_view text) {
  const Row row = split_row(text);
  return row.stray.empty() && !row.cells.empty();
}

}  // namespace nqueens::formats
