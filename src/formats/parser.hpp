#pragma once

#include <optional>
#include <string>

#include "formats/classify.hpp"
#include "formats/model.hpp"
#include "formats/parsed_board.hpp"

namespace nqueens::formats {

// Finds each board in a text, among its titles, comments, statements and brackets, and hands it to
// the reader of its spelling.
class Parser {
 public:
  Parser(Source source, std::string name, const ReadOptions& options, bool is_puzzle);

  std::optional<ParsedBoard> next_board();
  Puzzle whole_puzzle();

 private:
  // A number on a line of its own that was not a size, and so must count the boards after it.
  struct Promise {
    std::int64_t boards;
    Position where;
  };

  std::optional<ParsedBoard> next();
  bool skip_to_item();
  std::optional<ParsedBoard> read(Kind kind);
  std::optional<ParsedBoard> read_lone_number();
  std::optional<ParsedBoard> read_empty_list();
  void read_assignment();
  void read_title();
  void read_label();
  void admit(const ParsedBoard& board);
  void require_promise_kept();

  Scanner text_;
  Context context_;
  Model model_;
  std::int64_t boards_ = 0;
  bool says_none_ = false;
  bool has_statements_ = false;
  Position heading_at_;
  Position title_at_;
  std::optional<Promise> promise_;
  int lines_run_together_ = 0;
};

}  // namespace nqueens::formats
