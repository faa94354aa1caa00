#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/diagonals.hpp"
#include "formats/lines.hpp"
#include "formats/parsed_board.hpp"
#include "formats/tokens.hpp"

namespace nqueens::formats {

// The statements of an Essence, ASP, MiniZinc or JSON data file, which may come in any order.
class Model {
 public:
  explicit Model(Context& context) : context_(context), text_(context.text) {}

  // Reads the statement, but leaves a value that is a board for its own reader.
  void read_assignment(const Assignment& assignment);
  // Reads a run of facts. When boards are wanted, their queens are one.
  std::optional<ParsedBoard> read_facts();

  // Whether `name: value` is a statement, as opposed to a title.
  static bool knows(std::string_view name);

  [[nodiscard]] bool has_squares() const {
    return !names_.empty() || !queen_facts_.squares.empty() || !blocked_.squares.empty();
  }
  // Call at the end, when all facts such as `num(3)` are in.
  void settle_size();
  // Adds what the statements say to a puzzle whose size is settled.
  void add_to(Puzzle& puzzle);

 private:
  struct Stated {
    int count;
    Position where;
  };

  bool read_puzzle_value(const std::string& name);
  void read_other_value(const std::string& name, Position start);
  void read_fact();
  void read_size_fact(bool lists_rows);
  void read_blocked();
  void declare_size(int size, Position where);
  void require_count(const std::optional<Stated>& stated, std::size_t count) const;
  void add_listed_blocked(Puzzle& puzzle);

  Context& context_;
  Scanner& text_;
  std::vector<std::string> names_;  // Those assigned so far.
  int largest_row_fact_ = 0;
  Pairs queen_facts_;
  Pairs init_;
  Pairs blocked_;
  int blocked_base_ = 1;
  std::vector<int> rows_;
  std::vector<int> columns_;
  Extent row_and_column_extent_;
  std::optional<Stated> blocked_count_;
  std::vector<Diagonal> diagonals_;
  std::optional<Stated> diagonal_count_;
};

}  // namespace nqueens::formats
