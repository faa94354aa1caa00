#pragma once

#include <span>

#include "formats/read/item.hpp"

namespace nqueens::formats {

// Numbers and squares that follow one another, with only separators between them.
struct Run {
  Item item;  // Of the kind `numbers`, `cells` or `problem`.
  // If not 0, stronger gaps cut it into parts this long, as in `1,2 2,4`.
  int part = 0;
  bool is_of_booleans = false;
};

// Reads the run that starts at the next token. In brackets, it may go on over line ends.
Run read_run(Lexer& tokens, bool is_in_brackets);

// Of 0 to N - 1, or of 1 to N.
bool is_permutation(std::span<const int> values);

// Whether a run could start with this token.
bool starts_run(const Token& token, bool is_in_brackets);

// How far ahead the next token is that does not end a line.
std::size_t past_line_ends(Lexer& tokens, std::size_t ahead);

}  // namespace nqueens::formats
