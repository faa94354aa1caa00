#include "formats/read/run.hpp"

#include <algorithm>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

bool is_null(const Token& token) { return token.kind == Token::word && token.roles == role::kNone; }

class RunReader {
 public:
  RunReader(Lexer& tokens, bool is_in_brackets)
      : tokens_(tokens), is_in_brackets_(is_in_brackets) {}

  Run read() {
    const Token& first = tokens_.peek();
    item_.at = first.at;
    item_.text = first.text.substr(0, 64);
    run_.is_of_booleans = first.is(Token::number, 'b');
    // A chain such as 2-5-3 has its links for separators.
    const Token link = tokens_.peek(1);
    const bool is_chain = link.kind == Token::link && link.symbol != '=' &&
                          tokens_.peek(2).kind == Token::number &&
                          tokens_.peek(3).is(Token::link, link.symbol);
    chain_ = is_chain ? link.symbol : '\0';
    do {
      add(tokens_.peek());
      tokens_.skip();
      read_plain_numbers();
    } while (reach_next());
    return finish();
  }

 private:
  void add(const Token& token) {
    is_dotted_ = token.is(Token::number, '.');
    if (token.kind == Token::number) {
      // As in `1 0100`, which only the next lines can tell from a pair.
      const bool may_be_row =
          item_.count() == 1 && token.text.size() >= 4 && has_only(token.text, "01");
      if (item_.count() <= 2)
        item_.row =
            may_be_row ? DrawnRow{"!" + std::string(token.text), ' ', item_.values[0]} : DrawnRow{};
      item_.values.push_back(token.value);
      item_.extent.add(token.value, token.at);
      return;
    }
    if (token.kind == Token::fraction) {
      blame(token, in_both("{} is not a whole number", "{} 不是整数", quote(token.text)));
      ++fractions_;
    } else {
      const char cell = token.kind == Token::cell ? token.symbol : ' ';
      if (symbols_.empty())
        first_symbol_ = {.text = std::string(token.text)}, first_symbol_.at = token.at;
      symbols_.emplace_back(item_.values.size(), cell);
    }
    item_.values.push_back(kEmptyRow);
  }

  void read_plain_numbers() {
    if (item_.count() < 3 || is_first_apart_ || run_.part != 0 || is_dotted_) return;
    tokens_.skip_plain_numbers(item_.gap, [this](int value, Position where) {
      item_.values.push_back(value);
      item_.extent.add(value, where);
    });
  }

  // Moves to the next member of the run, if there is one.
  bool reach_next() {
    std::size_t ahead = is_in_brackets_ ? past_line_ends(tokens_, 0) : 0;
    Gap gap = tokens_.peek(ahead).gap;
    int commas = tokens_.peek(ahead).commas;
    for (std::size_t i = 0; i < ahead; ++i) {
      if (tokens_.peek(i).kind != Token::newline) continue;
      commas += tokens_.peek(i).commas;
      gap = std::max({gap, tokens_.peek(i).gap, Gap::line});
    }
    if (gap == Gap::line && commas > 0) gap = item_.count() > 1 ? item_.gap : Gap::comma_and_space;
    const Token& between = tokens_.peek(ahead);
    const bool is_and = between.kind == Token::word && between.text == "and" && item_.count() > 2;
    if (is_and || between.is(Token::link, chain_)) {
      gap = item_.count() > 1 ? item_.gap : Gap::space;
      ++ahead;
    }
    const Token& next = tokens_.peek(ahead);
    if (!starts_run(next, is_in_brackets_ || item_.count() > 1) || !may_follow(next, gap))
      return false;
    if (commas > 1)
      blame(next, Phrase{"a number is missing before this; 0 marks an empty row",
                         "这之前少了一个数；空行请写 0"});
    note_gap(gap);
    tokens_.skip(ahead);
    return true;
  }

  [[nodiscard]] bool may_follow(const Token& next, Gap gap) {
    // A dot ends a sentence or a serial number, unless all have one.
    if (is_dotted_ && !next.is(Token::number, '.') && gap != Gap::comma &&
        gap != Gap::comma_and_space)
      return false;
    // The first 1 of `1  0 | 1 | 0` is a label.
    if (item_.count() == 2 && gap == Gap::wall && tokens_.peek(1).gap == Gap::wall) item_.gap = gap;
    if (item_.count() > 1) return gap < Gap::semicolon || gap <= item_.gap;
    // The 1 of `1 | 2 4 1 3`.
    if (gap != Gap::wall || is_in_brackets_) return true;
    return tokens_.peek(1).gap == Gap::wall || tokens_.peek(1).ends_line();
  }

  void note_gap(Gap gap) {
    const int count = item_.count();
    if (count == 1) item_.gap = gap;
    if (count > 1 && gap != Gap::space) is_first_apart_ = false;
    if (count == 1) is_first_apart_ = gap == Gap::wide;
    const bool is_stronger = gap > item_.gap;
    if (is_stronger && run_.part == 0 && is_regular_) run_.part = count, between_parts_ = gap;
    if (run_.part != 0 && is_stronger != (count % run_.part == 0)) {
      run_.part = 0;
      is_regular_ = false;
    }
  }

  void blame(const Token& token, Message message) {
    if (!problem_)
      problem_ = Item{.kind = Item::problem, .at = token.at, .message = shared(std::move(message))};
  }

  [[nodiscard]] bool has_parts() const {
    const int part = run_.part;
    if (part == 0 || item_.count() % part != 0) return false;
    if (part == 2)
      return between_parts_ != Gap::wide && (!is_in_brackets_ || between_parts_ == Gap::line);
    // Numbers that are only grouped to be easy to read are too large for their parts.
    return item_.extent.largest <= part &&
           (between_parts_ != Gap::wide || item_.extent.largest > 1);
  }

  // Symbols among columns mark empty rows. Among zeros and ones, they make a row of a picture.
  void settle_symbols() {
    const auto numbers = item_.values.size() - symbols_.size();
    const bool is_list =
        (item_.extent.largest > 1 && (numbers > 1 || is_in_brackets_)) ||
        (is_in_brackets_ && numbers == 2 && item_.count() == 3 && symbols_[0].second == '.');
    const bool is_null_and_number = symbols_[0].second == ' ' && numbers == 1 && is_in_brackets_ &&
                                    first_symbol_.text.size() > 1;
    if (!is_list && !is_null_and_number) {
      item_.kind = Item::cells;
      for (const int value : item_.values)
        item_.row.cells += value == 0 ? '0' : value == 1 ? '1' : '!';
      for (const auto& [place, cell] : symbols_) item_.row.cells[place] = cell;
      item_.row.style = ' ';
      item_.row.first_label = item_.values[0];
      return;
    }
    // Lisp's (1 . 2).
    if (is_in_brackets_ && item_.count() == 3 && symbols_[0] == std::pair(std::size_t{1}, '.')) {
      return (void)item_.values.erase(item_.values.begin() + 1);
    }
    // A full stop after a space, or the name in a table's corner.
    if (!is_in_brackets_ && symbols_.size() == 1) {
      const auto [place, cell] = symbols_[0];
      if (place + 1 == item_.values.size() && cell == '.') return item_.values.pop_back();
      if (place == 0 && is_letter(cell)) return (void)item_.values.erase(item_.values.begin());
    }
    item_.extent.add(kEmptyRow, first_symbol_.at);
    if (std::ranges::all_of(symbols_,
                            [](auto symbol) { return is_one_of(symbol.second, kOpenCells); }))
      return;
    blame({.at = first_symbol_.at},
          in_both("{} is not a whole number", "{} 不是整数", quote(first_symbol_.text)));
  }

  Run finish() {
    item_.kind = Item::numbers;
    if (!symbols_.empty()) settle_symbols();
    // A date or a time.
    if (chain_ != 0 && item_.count() < 4) return {{.kind = Item::prose, .at = item_.at}};
    // The serial number of `1<tab>2 4 1 3`.
    if (is_first_apart_ && item_.count() > 4 && item_.kind == Item::numbers &&
        is_permutation(std::span(item_.values).subspan(1)) && !is_permutation(item_.values)) {
      item_.keep(1, item_.count() - 1);
    }
    if (!has_parts() || item_.kind != Item::numbers) run_.part = 0;
    if (problem_ && item_.kind == Item::numbers) {
      // Timings are no board, but a list with a slip in it may be.
      const bool is_list = fractions_ == 0 || (item_.count() > 2 && 2 * fractions_ < item_.count());
      problem_->values = std::move(item_.values);
      item_ = *problem_;
      if (!is_list) item_.kind = Item::prose;
    }
    return std::move(run_);
  }

  Lexer& tokens_;
  bool is_in_brackets_;
  Run run_;
  Item& item_ = run_.item;
  char chain_ = 0;
  bool is_dotted_ = false;
  bool is_regular_ = true;
  bool is_first_apart_ = false;
  Gap between_parts_ = Gap::none;
  int fractions_ = 0;
  std::vector<std::pair<std::size_t, char>> symbols_;  // Each with its place in the run.
  Item first_symbol_;
  std::optional<Item> problem_;
};

}  // namespace

bool is_permutation(std::span<const int> values) {
  if (values.empty()) return false;
  const int base = std::ranges::min(values);
  if (base != 0 && base != 1) return false;
  std::vector<bool> is_seen(values.size());
  for (const int value : values) {
    if (value - base >= std::ssize(values) || is_seen[value - base]) return false;
    is_seen[value - base] = true;
  }
  return true;
}

bool starts_run(const Token& token, bool is_in_brackets) {
  return token.kind == Token::number || token.kind == Token::fraction ||
         token.kind == Token::cell || (is_in_brackets && is_null(token));
}

std::size_t past_line_ends(Lexer& tokens, std::size_t ahead) {
  // Looking is quadratic, and no list has so many empty lines in it.
  const std::size_t furthest = ahead + 200;
  const auto is_passed = [](const Token& token) {
    return token.kind == Token::newline || token.kind == Token::comment ||
           (token.kind == Token::row && has_only(token.text, " ") && token.symbol == ',');
  };
  while (ahead < furthest && is_passed(tokens.peek(ahead))) ++ahead;
  return ahead;
}

Run read_run(Lexer& tokens, bool is_in_brackets) {
  return RunReader(tokens, is_in_brackets).read();
}

}  // namespace nqueens::formats
