#pragma once

#include <deque>
#include <optional>
#include <string>

#include <nqueens/error.hpp>

#include "formats/read/groups.hpp"

namespace nqueens::formats {

// One thing that a text of boards says.
struct Record {
  enum Kind {
    board,
    unreadable,
    fragment,  // Unreadable too, but perhaps only a sentence about a board.
    none,      // It says that there is no solution.
    total,     // Words say how many solutions there are, or a number after a board does.
    heading,   // A number above boards that is not their size, and so must count them.
    warning,
  };

  Kind kind;
  Mistake note;                  // Its place; and a message, or the digits of a number.
  std::optional<int> size = {};  // Of a board, or that a total is about if the text says.
  bool follows_answer = false;
  // The rest is for a board.
  Reading reading = {};
  std::optional<Mistake> misshapen = {};  // As in ParsedBoard.
  bool is_drawn = false;
  std::vector<Square> blocked = {};  // If they are kept.
};

// Reads a text of boards to its end, whatever it holds, in linear time and one board's memory.
class RecordReader {
 public:
  RecordReader(Source source, const ReadOptions& options, bool keeps_blocked = false);

  std::optional<Record> next();

  // After the last record: whether words such as `Answer:` came with none.
  [[nodiscard]] bool ends_without_answer() const { return ends_without_answer_; }
  // For a text that had no record.
  [[nodiscard]] Mistake nothing_found() const;

 private:
  bool read_group();
  void add_board(Group group);
  void apply_setting(const Item& setting);
  void settle_heading(Record::Kind kind);

  Context context_;
  GroupFinder groups_;
  std::deque<Record> ready_;
  std::int64_t boards_ = 0;
  Item heading_;
  std::optional<Position> words_at_;
  Position end_;
  std::optional<Item> base_;  // That the text states.
  std::int64_t last_line_ = 0;
  bool is_listing_rows_ = false;
  bool is_size_new_ = false;  // No board has come since it was declared.
  bool ends_without_answer_ = false;
};

// Throws InputError for options that are out of range.
ReadOptions validated(const ReadOptions& options);

// The value of a setting such as `n = 8`. Throws a Mistake if that is out of range.
int size_in(const Item& setting);
int base_in(const Item& setting);

ParseError error_for(const Mistake& mistake, std::string_view name,
                     Language language = Language::english);

}  // namespace nqueens::formats
