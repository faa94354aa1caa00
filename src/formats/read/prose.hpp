#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "formats/read/item.hpp"

namespace nqueens::formats {

// Accounts for the words and stray numbers of each line. They label the data that follows them,
// state a total or that there is no solution, or are passed over; but not if they could be a board.
class Prose {
 public:
  explicit Prose(bool is_puzzle) : is_puzzle_(is_puzzle) {}

  void add_word(const Token& word);
  void add_link(const Token& link, std::int64_t object);
  // Numbers that are too few to be a list. `next` is the token after them.
  void add_numbers(const Item& numbers, const Token& next);
  void add_comment(const Token& comment);

  // The label for data that comes next.
  [[nodiscard]] const std::shared_ptr<Label>& label() const { return label_; }
  // Whether it is on this line, and has not yet had its value.
  [[nodiscard]] bool is_fresh() const { return is_fresh_; }
  [[nodiscard]] bool has_data() const { return line_.has_data; }
  // Whether words such as `Answer:` have had no data after them.
  [[nodiscard]] bool awaits_answer() const { return follows_answer_; }
  [[nodiscard]] Roles last_word() const { return line_.last_word; }
  [[nodiscard]] bool is_at_line_start() const {
    return !line_.has_data && line_.words + line_.numbers == 0;
  }
  // Goes back to the label that some brackets had, or with null, to none.
  void resume(std::shared_ptr<Label> label);

  // Gives an item its label and its place on the line.
  void introduce(Item& item);
  // The place of a heading such as `Solution 2:` that has had no board, if the next has now come.
  std::optional<Position> take_empty_heading() { return std::exchange(empty_heading_, {}); }
  // No data is left for the last heading.
  void close_heading() { empty_heading_ = std::exchange(open_heading_, {}); }
  // Takes note that the label has had a value which makes no item.
  void skip_value() { line_ = {.has_data = true}; }
  // Adds what the words of the line come to. False if it had nothing on it.
  bool end_line(std::deque<Item>& items);

 private:
  struct Line {
    Roles roles = 0;
    Roles last_word = 0;
    int words = 0;
    int single_letters = 0;
    int numbers = 0;
    int small_numbers[4] = {};  // How many are at most 4, 8, 16 and 32.
    Position first_number = {};
    bool has_data = false;
    bool has_setting = false;  // That was its last data.
    bool denies_solution = false;
    bool is_linked = false;  // The last thing was a colon, `=` or `is`.
    int answer_word = -9;    // The place among the words of one such as `answer`.
    std::optional<Item> total = {};
    std::optional<int> size = {};
    std::string letters = {};  // If it has nothing else.
  };

  void note_answer();
  void note_total(const Item& number, const Token& next);
  void count_number(int value, Position where);
  [[nodiscard]] bool could_be_board() const;
  [[nodiscard]] bool ends_grid_of_letters();

  bool is_puzzle_;
  std::shared_ptr<Label> label_ = std::make_shared<Label>();
  bool is_fresh_ = false;
  bool follows_answer_ = false;
  Line line_;
  std::optional<Position> open_heading_;
  std::optional<Position> empty_heading_;
  std::size_t letters_in_row_ = 0;
  std::size_t rows_of_letters_ = 0;
};

inline constexpr Phrase kRegions = {
    "this looks like a grid of coloured regions, which is another game than N-Queens",
    "这像是分色区域的网格，那是 N 皇后以外的游戏"};

}  // namespace nqueens::formats
