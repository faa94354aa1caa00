#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "formats/read/lexer.hpp"

namespace nqueens::formats {

// The words that lead up to some data: on its line, or as a title above it.
struct Label {
  Roles roles = 0;
  std::string text = {};  // Its start, for messages.
  Position at = {};
  // What joins it to the data: `:`, `=`, `"` for a JSON key, `(` for a fact, or nothing.
  char link = 0;
  bool is_comment = false;
  bool has_serial = false;        // As `Case 2:` has.
  bool names_axes = false;        // It ends in `row, column`, or the reverse,
  bool has_column_first = false;  // which is this.
  std::int64_t object = 0;        // The braces that a key stands in.

  [[nodiscard]] bool has(Roles any) const { return (roles & any) != 0; }
  // As `Solution 2:` does.
  [[nodiscard]] bool promises_board() const {
    return has_serial && roles == role::kSolution && text != "#";
  }
};

// The ends of the range of some indices. The size and the base may be known only after the last
// of them, and this is all that it takes to point at one that is off the board.
struct Extent {
  int largest = -1;
  Position largest_at = {};
  int least = kHugeNumber;
  Position least_at = {};
  std::int64_t zeros = 0;

  void add(int index, Position where) {
    if (index > largest) largest = index, largest_at = where;
    if (index < least) least = index, least_at = where;
    zeros += int{index == 0};
  }

  void add(const Extent& other) {
    if (other.largest > largest) largest = other.largest, largest_at = other.largest_at;
    if (other.least < least) least = other.least, least_at = other.least_at;
    zeros += other.zeros;
  }
};

// In a list of columns, a row with no queen: `-1`, `_` or `null`.
inline constexpr int kEmptyRow = -1;

inline std::shared_ptr<const Message> shared(Message message) {
  return std::make_shared<const Message>(std::move(message));
}

// The smallest piece of text that means something by itself.
struct Item {
  enum Kind {
    numbers,  // `values`. If there is only one, `text` has its digits.
    cells,    // A row of a picture, in `row`.
    pair,     // `values` is a row and a column that words name: `row 1, column 3`.
    entry,    // `values` is an index and a value, and `text` their name: `x_1 = 3`, `1: 3`, `1/3`.
    chess,    // `values` is a rank and a file.
    fen,      // `text`, which a very long one has in several items.
    header,   // Names of columns. `values` is how many come before, within and after their series.
    setting,  // `values[0]` is what its label names, such as the size.
    total,    // `text` is a stated number of solutions, and any `values[0]` their size.
    none,     // It says that there is no solution, of the size in any `values[0]`.
    prose,    // Words that label nothing on their line.
    frame,
    blank,
    close,    // The end of a list of items.
    problem,  // Text that could be data, but cannot be read. `message` says why.
    warning,
    end,
  };

  Kind kind = end;
  Position at = {};
  std::vector<int> values = {};
  Extent extent = {};
  std::string text = {};
  std::shared_ptr<const Message> message = {};  // Of a problem or a warning.
  DrawnRow row = {};
  std::shared_ptr<const Label> label = {};  // Never null.
  std::int64_t list = 0;                    // The brackets round it and its neighbours, if any.
  char bracket = 0;                         // Its own.
  Gap gap = Gap::none;                      // Between its values.
  int index = 0;                            // That R gives its first value.
  int empty_fields = 0;                     // After its values, as a spreadsheet leaves them.
  bool starts_line = false;                 // No word or number comes before it.
  bool ends_line = false;
  bool goes_on = false;  // It ends in a comma, or is a fact with a full stop.
  bool is_swapped = false;
  bool follows_answer = false;  // A word such as `answer` has come since the last data.

  void set_values(std::vector<int> new_values) {
    values = std::move(new_values);
    extent = {};
    for (const int value : values) extent.add(value, at);
  }
  void keep(int first, int length) {
    set_values({values.begin() + first, values.begin() + first + length});
  }

  [[nodiscard]] int count() const { return static_cast<int>(values.size()); }
  [[nodiscard]] bool is_in_sentence() const {
    return !starts_line && label->at.line == at.line && label->link == 0;
  }
};

}  // namespace nqueens::formats
