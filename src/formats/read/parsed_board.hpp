#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nqueens/read.hpp>

#include "formats/read/item.hpp"

namespace nqueens::formats {

// Something wrong at a place in the text. Thrown, it makes one record unreadable.
struct Mistake {
  Position at;
  Message message;
  std::string_view setting = {};  // The option that would settle it, if any.
};

// Thrown for what may be no attempt at a board, such as a few squares that a sentence mentions.
struct Fragment : Mistake {};

// One board or puzzle, as its spelling gave it. Its squares count from 0.
struct ParsedBoard {
  int size = 0;
  std::vector<int> columns = {};  // In place of `queens`, if each row has one.
  std::vector<Square> queens = {};
  std::vector<Square> blocked = {};
  std::string spelling = {};
  // It is clear what was meant, but that is no board: a column is off it, or a row is short. The
  // squares are then not to be used.
  std::optional<Mistake> misshapen = {};
  int base = 1;  // That its squares were written in.
  bool is_drawn = false;
  bool starts_with_size = false;
};

// What is known from the options and from the text so far.
struct Context {
  ReadOptions options;
  bool is_puzzle = false;
  bool keeps_blocked = is_puzzle;
  std::optional<int> declared_size = {};  // From a statement such as `n = 8`.
  std::optional<int> heading = {};        // A number on a line of its own, just above.
  std::optional<int> previous_size = {};
  bool previous_had_size = false;
  bool previous_was_digits = false;

  [[nodiscard]] std::optional<int> size() const {
    return declared_size ? declared_size : options.size;
  }
};

// These interpret a group. They throw a Mistake if it has no reading, or two.

// The column of each row's queen, which may start with the size.
ParsedBoard interpret_columns(Item list, const Context& context);
// Pairs or chess squares, two values to each, which become the queens.
ParsedBoard interpret_squares(Item squares, const Context& context);

// Says which index of the extent is off the board, if any is.
std::optional<Mistake> find_off_board(const Extent& extent, int size, int base);

// Throws if a puzzle cannot have `count` blocked squares.
void require_few_blocked(Position where, std::size_t count);

}  // namespace nqueens::formats
