#pragma once

#include <optional>

#include "formats/read/itemiser.hpp"
#include "formats/read/parsed_board.hpp"

namespace nqueens::formats {

// Items that belong together.
struct Group {
  enum Kind {
    board,    // A picture, which is interpreted as it is read.
    columns,  // `item` has all the values of the list.
    squares,  // Likewise, two to a square.
    number,   // One on a line of its own: a size, a serial number or a total.
    other,    // Any other item, as it came.
  };

  Kind kind = other;
  Item item;  // The first.
  ParsedBoard parsed = {};
};

class GroupFinder {
 public:
  // The context must outlive this, and is the caller's to keep up to date.
  GroupFinder(Source source, const Context& context)
      : items_(std::move(source), context.is_puzzle), context_(context) {}

  // Throws a Mistake for text that cannot be read, after passing it.
  Group next();

  // Whether words such as `Answer:` led up to the last group or mistake.
  [[nodiscard]] bool follows_answer() const { return follows_answer_; }

  // The `base` among the keys that follow in a JSON object.
  std::optional<int> base_later_in(std::int64_t object);
  // Whether one of those keys is for blocked squares.
  bool has_blocked_later_in(std::int64_t object);

 private:
  // What a header says of the rows under it.
  struct Table {
    int before = 0;
    int columns = 0;
    int after = 0;
    bool has_index = false;
  };

  const Item* find_later_in(std::int64_t object, Roles key);
  std::optional<Group> find_group();
  bool skip_header();
  std::optional<Group> read_list();
  void remove_labels(Item& row);
  void join_indexed_lines();
  void join_wrapped_lines(Item& list);
  std::optional<Group> read_literals();
  std::optional<Group> read_lone_number();
  bool is_digits(const Item& number);

  Items items_;
  const Context& context_;
  Table table_;
  int last_grid_size_ = 0;
  bool has_groups_ = false;
  bool follows_answer_ = false;
  std::int64_t unjoined_to_line_ = 0;
  std::optional<std::int64_t> next_serial_;
};

// These are in squares.cpp.
bool starts_squares(Items& items, const Context& context);
// Nothing if they turn out to be prose, such as `3/4`.
std::optional<Group> read_squares(Items& items, const Context& context);

}  // namespace nqueens::formats
