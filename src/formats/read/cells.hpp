#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "formats/read/parsed_board.hpp"

namespace nqueens::formats {

// Gathers the rows of a picture, and then settles what its symbols mean. Few have one meaning: `x`
// is a blocked square beside a Q, and the queen where there is none.
class Cells {
 public:
  Cells(const Context& context, int size) : context_(context), size_(size) {}

  [[nodiscard]] int rows() const { return rows_; }
  void add_row(std::string_view cells, Position where);
  // Throws a Mistake if the symbols have no reading, or two.
  ParsedBoard finish();

 private:
  struct Symbol {
    std::int64_t count = 0;
    Position first = {};
    std::vector<Square> squares = {};  // Only as many as could be needed.
  };

  Symbol& symbol(char cell) { return symbols_[cell & 0x7F]; }
  [[nodiscard]] std::size_t squares_needed(char cell) const;
  void require_known_symbols(char queen);
  char find_queen();
  void settle_stars(ParsedBoard& board);
  void block(char cell, ParsedBoard& board);

  const Context& context_;
  int size_;
  int rows_ = 0;
  Position start_;
  std::optional<Mistake> misshapen_;
  std::string seen_;
  std::array<Symbol, 128> symbols_;
};

}  // namespace nqueens::formats
