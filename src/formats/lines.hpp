#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/scanner.hpp"

// Tests of what a line looks like. None of them moves the scanner.

namespace nqueens::formats {

// Enough of a line to tell its kind.
inline constexpr std::size_t kHeadLength = 256;
// Enough for the widest row of a grid in any spelling.
inline constexpr std::size_t kLongestRow = std::size_t{1} << 18;

inline bool has_only(std::string_view text, std::string_view set) {
  for (const char byte : text) {
    if (!is_one_of(byte, set)) return false;
  }
  return true;
}
inline bool has_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trimmed(std::string_view text, std::string_view around = " \t");
std::string lower_case(std::string_view text);
std::string_view without_comment(std::string_view line);

// The start of the line that is `ahead`, cut between characters.
std::string_view peek_head(Scanner& text, std::size_t ahead = 0);
// The start of the next line that is not blank, trimmed. Empty if there is none nearby.
std::string peek_next_line(Scanner& text);

// How many lines in succession, starting with this one and up to `most`, pass `test`.
template <typename Test>
int count_lines(Scanner& text, int most, Test test) {
  int lines = 0;
  for (std::size_t ahead = 0; lines < most && text.peek(ahead) != Scanner::kEnd; ++lines) {
    const std::string_view line = text.peek_line(kLongestRow, ahead);
    if (!test(line)) break;
    ahead += line.size() + 1;
  }
  return lines;
}

// Whether it has a word, in any script, that cannot be part of a board.
bool has_word(std::string_view line);
// How many numbers it has, or 0 if it has anything but numbers and separators.
int count_numbers(std::string_view line);
// The most numbers that follow one another among its words.
int longest_run_of_numbers(std::string_view line);
// Whether it has nothing but zeros, ones and separators.
bool is_binary(std::string_view line);
// Part of the frame of a grid, or a line that sets boards apart. A run of dashes is left undecided.
bool is_rule(std::string_view line);
bool is_dashes(std::string_view line);
// `a b c d`, above or below a grid.
bool is_file_letters(std::string_view line);
// `1 2 3 4`, or any other numbers that rise.
bool is_rising(std::string_view line);

bool starts_with_chess_square(std::string_view line);
bool starts_with_fen(std::string_view line);
// `1,2 2,4`, as opposed to `1,2,2,4`.
bool starts_with_bare_pairs(std::string_view line);
// `queen(1,3)`
bool starts_with_fact(std::string_view line);

// The start of `n = 8`, `letting n be 8`, `"n": 8`, `#const n = 8` or `n: 8`.
struct Assignment {
  std::string name;    // In lower case.
  std::size_t length;  // Up to the value.
  bool may_be_title;   // As `Answer: 1` is.
};
std::optional<Assignment> assignment_at(std::string_view line);

}  // namespace nqueens::formats
