#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nqueens/read.hpp>

#include "formats/scanner.hpp"

namespace nqueens::formats {

// One board or puzzle, as its spelling gave it. Its squares count from 0 and are on the board.
struct ParsedBoard {
  int size = 0;
  std::vector<int> columns = {};  // In place of `queens`, if each row has one.
  std::vector<Square> queens = {};
  std::vector<Square> blocked = {};
  std::string spelling = {};
  bool starts_with_size = false;
  Position start = {};
};

// What the reader of one spelling knows of the text around it.
struct Context {
  Scanner& text;
  ReadOptions options;
  bool is_puzzle = false;
  std::optional<int> declared_size = {};  // From a statement such as `n = 8`.
  std::optional<int> heading = {};        // A number on a line of its own, just above.
  std::optional<int> previous_size = {};
  bool previous_had_size = false;
  std::string title = {};  // The words just above, in lower case.
  std::string open_brackets = {};

  [[nodiscard]] std::optional<int> size() const {
    return declared_size ? declared_size : options.size;
  }
  [[nodiscard]] bool is_in_list() const {
    return !open_brackets.empty() && open_brackets.back() != '{';
  }
};

// Each of these reads one board, which must come next.

ParsedBoard read_grid(Context& context);              // A line for each row.
ParsedBoard read_listed_grid(Context& context);       // A string or a list for each row.
ParsedBoard read_fen(Context& context);               // 1Q2/3Q/Q3/2Q1
ParsedBoard read_columns(Context& context);           // 2 4 1 3, with or without brackets
ParsedBoard read_columns_down(Context& context);      // The same, one number a line
ParsedBoard read_columns_together(Context& context);  // 2413
ParsedBoard read_pairs(Context& context);             // (1,2) (2,4) or 1,2 2,4 or a pair a line
ParsedBoard read_chess_squares(Context& context);     // b4 d3

}  // namespace nqueens::formats
