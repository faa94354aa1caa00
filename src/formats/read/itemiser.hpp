#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "formats/read/item.hpp"
#include "formats/read/lookahead.hpp"
#include "formats/read/prose.hpp"
#include "formats/read/run.hpp"

namespace nqueens::formats {

// Turns tokens into items. It follows the brackets, and hands every word to Prose.
class Itemiser {
 public:
  Itemiser(Source source, bool is_puzzle)
      : tokens_(std::move(source), is_puzzle), prose_(is_puzzle), is_puzzle_(is_puzzle) {}

  // Reads one token, or the item that starts there.
  void make_more(std::deque<Item>& items);

 private:
  struct Bracket {
    char symbol;
    std::int64_t number;
    std::shared_ptr<Label> label;
    bool follows_name = false;  // As in `Queen[row=0, col=2]`.
    bool holds_items = false;
    bool holds_words = false;  // Then it is part of a sentence, and ends with its line.
  };

  [[nodiscard]] bool is_in_list() const {
    return !brackets_.empty() && !brackets_.back().holds_words;
  }

  void read_words_or_numbers();
  void read_word();
  void read_setting(bool counts_queens);
  void skip_unknown_value(const Label& key);
  void read_row(std::size_t length);
  void read_open();
  void read_close();
  void read_numbers(bool is_first_in_brackets);
  [[nodiscard]] bool is_data(const Run& run, bool is_whole_line);
  [[nodiscard]] bool is_broken_off(const Item& run);
  void add_parts(Run run);
  void read_comment();
  void end_line();

  Item& add(Item item);
  void add_problem(Position where, Message message);
  void add_empty_heading();
  void skip_rest_of_line();

  Lexer tokens_;
  Prose prose_;
  bool is_puzzle_;
  std::deque<Item>* items_ = nullptr;
  std::vector<Bracket> brackets_;
  std::int64_t brackets_seen_ = 0;
  int index_ = 0;
  Item::Kind last_kind_ = Item::end;
};

using Items = Lookahead<Item, Itemiser>;

}  // namespace nqueens::formats
