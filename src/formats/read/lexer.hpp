#pragma once

#include <cstdint>
#include <forward_list>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "board/wording.hpp"
#include "formats/read/drawn_row.hpp"
#include "formats/read/markup.hpp"
#include "formats/read/vocabulary.hpp"
#include "formats/scanner.hpp"

namespace nqueens::formats {

// What separates a token from the one before, weakest first. In `1,2 2,4` the stronger gap is the
// one between pairs.
enum class Gap : std::uint8_t { none, comma, space, comma_and_space, wide, line, semicolon, wall };

// Larger numbers are cut to this. It is past every limit, and can be doubled without overflow.
inline constexpr int kHugeNumber = 1'050'000'000;

struct Token {
  enum Kind : std::uint8_t {
    number,    // `symbol` is `.` for `3.`, and `b` for true and false.
    fraction,  // A number that is not whole.
    word,      // `value` is its index, as in `x_3` or `b4`, or else -1.
    cell,      // One square, in `symbol`.
    row,       // A DrawnRow, with its style in `symbol` and its labels in `value` and `last_label`.
    rule,
    fen,
    open,
    close,
    link,  // `:`, `=`, `-` or `/`, or `"` for the colon after a key in quotes.
    quote,
    mark,  // Other punctuation. `~` is the `..` of a range, and `e` an ellipsis.
    base,  // The line states it, in `value`.
    comment,
    problem,  // See `why`.
    newline,
    end,
  };

  Kind kind = end;
  char symbol = 0;
  Gap gap = Gap::none;
  std::uint8_t commas = 0;  // In the gap.
  int value = 0;
  int last_label = kNoLabel;
  Roles roles = 0;
  std::string_view text = {};
  Position at = {};
  const Phrase* why = nullptr;

  [[nodiscard]] bool is(Kind wanted, char its_symbol) const {
    return kind == wanted && symbol == its_symbol;
  }
  [[nodiscard]] bool ends_line() const { return kind >= comment; }
};

// Blanks each line's markup and cuts it into tokens. It reads no line before it must, and a very
// long one in pieces.
class Lexer {
 public:
  Lexer(Source source, bool is_puzzle)
      : text_(Decoder(std::move(source))), markup_(!is_puzzle), is_puzzle_(is_puzzle) {}

  // The reference lasts until the next peek, and a token's text until the first after it is passed.
  const Token& peek(std::size_t ahead = 0) {
    while (next_ + ahead >= tokens_.size()) read_piece();
    return tokens_[next_ + ahead];
  }
  void skip(std::size_t count = 1) { next_ += count; }

  // All the time of reading a huge board is spent here. Between the pieces of a long line, it calls
  // `visit(value, position)` for the numbers that are followed by this gap, without making tokens.
  template <typename Visit>
  void skip_plain_numbers(Gap gap, const Visit& visit) {
    if (next_ < tokens_.size() || gap != gap_ || commas_ > 1 || markup_.is_in_comment()) return;
    const char separator = gap == Gap::space                                  ? ' '
                           : gap == Gap::comma || gap == Gap::comma_and_space ? ','
                                                                              : '\0';
    const std::size_t gap_length = gap == Gap::comma_and_space ? 2 : 1;
    constexpr std::size_t kLongest = 12;
    // A short line must not wait for the next.
    while (separator != 0 && text_.peek_line(2 * kLongest).size() == 2 * kLongest) {
      const std::string_view known = text_.at_hand();
      const Position start = text_.position();
      std::size_t done = 0;
      bool is_plain = true;
      while (is_plain && done + kLongest < known.size()) {
        int value = 0;
        std::size_t end = done;
        for (; is_digit(known[end]) && end < done + 9; ++end)
          value = value * 10 + (known[end] - '0');
        is_plain = end > done && known[end] == separator &&
                   (gap_length == 1 || known[end + 1] == ' ') && is_digit(known[end + gap_length]);
        if (!is_plain) break;
        visit(value, Position{start.line, start.column + static_cast<std::int64_t>(done)});
        done = end + gap_length;
      }
      text_.skip_within_line(done);
      if (!is_plain) return;
    }
  }

 private:
  // A line, or part of a long one, kept for as long as tokens view it.
  struct Piece {
    std::string line;
    std::forward_list<std::string> extras = {};
    std::size_t end_of_tokens = 0;
  };

  void read_piece();
  void forget_passed();
  void add_statements_in(std::string_view line);
  bool add_whole_line(std::string_view line);
  void add_tokens(std::string_view text, std::size_t from);
  // Each of these adds the token that starts at `from`, and returns its end.
  std::size_t add_number(std::string_view line, std::size_t from);
  std::size_t add_word(std::string_view line, std::size_t from);
  std::size_t add_string(std::string_view text, std::size_t from);
  std::size_t add_symbol(std::string_view line, std::size_t from);
  [[nodiscard]] bool is_row_of_bits(std::string_view digits, std::string_view after) const;
  Token& add(Token::Kind kind, std::string_view text, char symbol = 0);
  void add_row(const DrawnRow& row, std::string_view written);

  Scanner text_;
  MarkupBlanker markup_;
  bool is_puzzle_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  std::list<Piece> pieces_;
  const char* counted_to_ = nullptr;
  Position position_;  // Of that byte.
  Gap gap_ = Gap::none;
  int commas_ = 0;
  bool is_in_fen_ = false;
};

}  // namespace nqueens::formats
