#include "formats/read/lexer.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>

#include "formats/text.hpp"
#include "formats/unicode.hpp"

namespace nqueens::formats {
namespace {

constexpr Phrase kRowTooLong = {"this row is past the limit of N = 10000 for a grid",
                                "这一行超过了网格的上限 N = 10000"};
constexpr Phrase kEndlessComment = {"a comment never ends", "注释没有结束"};
constexpr Phrase kSymbolRedefined = {
    "this gives a symbol a meaning of its own: write Q for a queen, # for a blocked square and "
    ". for an open one",
    "这里自行规定了符号的含义：请用 Q 表示皇后，# 表示禁放格，. 表示空格"};

// Enough for the widest row of a grid in any spelling.
constexpr std::size_t kLongestPiece = std::size_t{1} << 18;

// `text` starts with a digit.
std::from_chars_result read_decimal(std::string_view text, double& value) {
#ifdef __EMSCRIPTEN__
  // Its libc++ has no from_chars for doubles. strtod would read on into `0x1`, so it gets a copy.
  std::size_t end = end_of(text, 0, is_digit);
  if (at(text, end) == '.') end = end_of(text, end + 1, is_digit);
  const std::size_t power = end + 1 + int{at(text, end + 1) == '+' || at(text, end + 1) == '-'};
  if ((at(text, end) | 0x20) == 'e' && is_digit(at(text, power)))
    end = end_of(text, power, is_digit);
  errno = 0;
  value = std::strtod(std::string(text.substr(0, end)).c_str(), nullptr);
  return {text.data() + end, errno == 0 ? std::errc{} : std::errc::result_out_of_range};
#else
  return std::from_chars(text.data(), text.data() + text.size(), value);
#endif
}

// Has no early exit, so that it is vectorised.
bool is_plain_list(std::string_view text) {
  unsigned char unusual = 0;
  for (const char byte : text)
    unusual |= static_cast<unsigned char>(!is_digit(byte) && byte != ' ');
  return unusual == 0;
}

bool is_word_byte(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

bool is_foreign_letter(char32_t code) {
  return cell_for(code) == 0 && ((code >= 0xC0 && code < 0x2000) ||
                                 (code >= 0x3040 && code < 0xD7B0) || code == kUnknownCharacter);
}

int whole_number(std::string_view digits) {
  std::int64_t value = 0;
  for (const char digit : digits)
    value = std::min<std::int64_t>(value * 10 + (digit - '0'), kHugeNumber);
  return static_cast<int>(value);
}

// The end of a stretch of such bytes. A long one is scanned only from its start, to stay linear.
std::size_t end_of_stretch(std::string_view line, std::size_t from, std::string_view bytes) {
  const auto is_in_stretch = [=](char c) { return is_one_of(c, bytes); };
  if (from >= 8 && std::ranges::all_of(line.substr(from - 8, 8), is_in_stretch)) return from;
  return end_of(line, from, is_in_stretch);
}

// The end of `1Q2/3Q/Q3/2Q1`, or `from` if something else is there, such as `1/4`.
std::size_t end_of_fen(std::string_view line, std::size_t from, bool is_continued) {
  const std::size_t end = end_of_stretch(line, from, "0123456789/.#xXQqKkRrBbNnPp");
  const std::string_view word = line.substr(from, end - from);
  const auto ranks = std::ranges::count(word, '/') + 1;
  if (is_continued) return end;
  if (ranks == 1 || word[0] == '/' || is_letter(at(line, end))) return from;
  const bool is_empty_board = (ranks > 2 || word.size() == line.size()) &&
                              word.starts_with(std::to_string(ranks) + '/') &&
                              word.ends_with('/' + std::to_string(ranks));
  return has_any(word, "Qq#") || is_empty_board || (ranks > 2 && has_any(word, "xX.")) ? end : from;
}

// The end of `14,200` beside a word.
std::size_t end_of_thousands(std::string_view line, std::size_t from) {
  std::size_t end = end_of(line, from, is_digit);
  if (at(line, end) != ',' || end > from + 3 || (from > 0 && line[from - 1] != ' ')) return from;
  while (at(line, end) == ',' && end_of(line, end + 1, is_digit) == end + 4) end += 4;
  const bool is_beside_word = is_letter(at(line, from - 2)) ||
                              is_one_of(at(line, from - 2), ":=") || is_letter(at(line, end + 1));
  const bool is_alone = !is_digit(at(line, end + 1)) && !is_digit(at(line, from - 2));
  return end > from + 4 && end < from + 30 && is_beside_word && is_alone ? end : from;
}

// The end of a row without spaces among other text, as in Java's `[.Q.., ...Q]`.
std::size_t end_of_bare_row(std::string_view line, std::size_t from) {
  const std::size_t end = end_of_stretch(line, from, ".Q#-_*");
  const std::string_view word = line.substr(from, end - from);
  const bool is_listed = is_one_of(at(line, end), ",]");
  const bool is_row = contains(word, "Q") ? word.size() >= (is_listed ? 2 : 4)
                                          : word.size() >= 4 && is_listed && has_only(word, ".#");
  return is_row && !is_word_byte(at(line, end)) ? end : from;
}

}  // namespace

void Lexer::forget_passed() {
  if (!pieces_.empty()) pieces_.back().end_of_tokens = tokens_.size();
  pieces_.remove_if([&](const Piece& piece) { return piece.end_of_tokens <= next_; });
  for (Piece& piece : pieces_) piece.end_of_tokens -= next_;
  tokens_.erase(tokens_.begin(), tokens_.begin() + std::ptrdiff_t(next_));
  next_ = 0;
}

void Lexer::read_piece() {
  forget_passed();
  position_ = text_.position();
  if (text_.peek() == Scanner::kEnd) {
    if (markup_.is_in_block_comment()) add(Token::problem, {}).why = &kEndlessComment;
    markup_ = MarkupBlanker(false);
    add(Token::end, {});
    return;
  }
  const bool starts_line = position_.column == 1;
  std::string_view piece = text_.peek_line(kLongestPiece);
  const bool ends_line = piece.size() < kLongestPiece;
  std::size_t cut = ends_line ? 0 : piece.substr(0, piece.size() - 1).find_last_of(" ,/\t") + 1;
  if (cut > 0 && piece[cut] == ' ') ++cut;
  if (cut > 0) piece = piece.substr(0, cut);
  std::string& line = pieces_.emplace_back(Piece{std::string(piece)}).line;
  text_.skip_within_line(piece.size());
  counted_to_ = line.data();

  std::string comment;
  const bool is_plain = is_plain_list(line) && !markup_.is_in_comment();
  const bool is_binary = !is_plain && is_not_text(line);
  if (!is_plain && ends_line) add_statements_in(line);
  if (!is_plain) comment = markup_.blank_markup(line, starts_line);
  if (is_binary) {
    add(Token::problem, {}).why = &kNotText;
  } else if (!ends_line && cut == 0 && !markup_.is_in_comment()) {
    add(Token::problem, {}).why = &kRowTooLong;
  } else if (is_plain || !starts_line || !ends_line || !add_whole_line(line)) {
    add_tokens(line, 0);
  }
  position_ = text_.position();
  if (!comment.empty())
    add(Token::comment, {}).text = pieces_.back().extras.emplace_front(std::move(comment));
  if (!ends_line) return;
  add(Token::newline, {});
  text_.accept("\n");
  is_in_fen_ = false;
}

// These hold wherever they stand, comments included.
void Lexer::add_statements_in(std::string_view line) {
  if (const std::optional<int> base = base_stated_in(line))
    add(Token::base, line.substr(0, 0)).value = *base;
  if (is_puzzle_ && redefines_symbol(line)) {
    add(Token::problem, {}).why = &kSymbolRedefined;
  }
}

bool Lexer::add_whole_line(std::string_view line) {
  if (is_rule(line)) {
    add(Token::rule, line);
    return true;
  }
  // In quotes, one symbol on a line is part of a list.
  const std::optional<DrawnRow> row =
      contains(line, "'") || trimmed(line).starts_with("\".") || trimmed(line).starts_with("\"Q")
          ? std::nullopt
          : split_row(line);
  if (row) add_row(*row, trimmed(line, " "));
  return row.has_value();
}

void Lexer::add_row(const DrawnRow& row, std::string_view written) {
  Token& token = add(Token::row, written, row.style);
  token.text = pieces_.back().extras.emplace_front(row.cells);
  token.value = row.first_label;
  token.last_label = row.last_label;
}

Token& Lexer::add(Token::Kind kind, std::string_view text, char symbol) {
  if (kind < Token::comment) {
    for (; counted_to_ < text.data(); ++counted_to_)
      position_.column += int{(*counted_to_ & 0xC0) != 0x80};
  }
  const auto commas = static_cast<std::uint8_t>(std::min(commas_, 255));
  Token& token = tokens_.emplace_back(Token{.kind = kind,
                                            .symbol = symbol,
                                            .gap = gap_,
                                            .commas = commas,
                                            .text = text,
                                            .at = position_});
  if (kind != Token::comment) {
    gap_ = Gap::none;
    commas_ = 0;
  }
  return token;
}

void Lexer::add_tokens(std::string_view text, std::size_t from) {
  for (std::size_t i = from; i < text.size();) {
    const char c = text[i];
    std::size_t end = i + 1;
    if (is_blank(c)) {
      end = end_of(text, i, is_blank);
      const bool is_wide = end - i > 2 || c == '\t';
      gap_ = std::max(gap_, commas_ > 0 ? Gap::comma_and_space : is_wide ? Gap::wide : Gap::space);
    } else if (c == ',' || c == ';' || c == '|') {
      const Gap comma = gap_ == Gap::none || gap_ == Gap::comma ? Gap::comma : Gap::comma_and_space;
      gap_ = c == '|' ? Gap::wall : c == ';' ? Gap::semicolon : gap_ > Gap::wide ? gap_ : comma;
      commas_ += int{c != '|'};
    } else if (end = is_digit(c) && !is_puzzle_ ? end_of_thousands(text, i) : i; end > i) {
      add(Token::number, text.substr(i, end - i)).value = kHugeNumber;
    } else if (const std::size_t digits = end_of(text, i, is_digit);
               digits > i && is_one_of(at(text, digits), " ,])")) {
      add(Token::number, text.substr(i, digits - i)).value =
          whole_number(text.substr(i, digits - i));
      end = digits;
    } else if (end = end_of_fen(text, i, is_in_fen_); end > i) {
      add(Token::fen, text.substr(i, end - i));
      is_in_fen_ = end == text.size() && text.back() == '/';
    } else if (end = end_of_bare_row(text, i); end > i) {
      add(Token::row, text.substr(i, end - i)).value = kNoLabel;
    } else if (is_digit(c) || (is_one_of(c, "+-") && is_digit(at(text, i + 1)) &&
                               !is_word_byte(at(text, i - 1)))) {
      end = add_number(text, i);
    } else if (is_one_of(c, "\"'") && !is_word_byte(at(text, i - 1))) {
      end = add_string(text, i);
    } else {
      end = is_letter(c) ||
                    (c == '_' && is_digit(at(text, i + 1)) && is_one_of(at(text, i - 1), ",[")) ||
                    is_foreign_letter(first_character(text.substr(i)).code)
                ? add_word(text, i)
                : add_symbol(text, i);
    }
    i = end;
  }
}

// Spreadsheets and numpy write whole numbers as 3.0, 3. and 3.000e+00.
std::size_t Lexer::add_number(std::string_view line, std::size_t from) {
  const std::size_t start = from + int{!is_digit(line[from])};
  const std::size_t digits = end_of(line, start, is_digit);
  double value = 0;
  std::size_t end = line.substr(digits).starts_with("..") ? digits : line.size();
  const auto [rest, error] = read_decimal(line.substr(start, end - start), value);
  end = rest - line.data();
  const bool ends_in_dot = line[end - 1] == '.';
  // As in `5ms`, `8x8`, `8-queens` and `5.4.1`.
  if (!ends_in_dot &&
      (is_letter(at(line, end)) || (at(line, end) == '.' && is_digit(at(line, end + 1))) ||
       (at(line, end) == '-' && is_letter(at(line, end + 1))))) {
    end = end_of(line, end + 1, [](char c) { return is_word_byte(c) || c == '.'; });
    const std::string_view word = line.substr(from, end - from);
    Token& token = add(Token::word, word);
    token.value = -1;
    token.roles = roles_of(trimmed(word, "0123456789-."));
    return end;
  }
  if (error != std::errc{}) value = kHugeNumber;
  Token& token = add(value == std::floor(value) ? Token::number : Token::fraction,
                     line.substr(from, end - from), ends_in_dot ? '.' : 0);
  token.value =
      static_cast<int>(std::min<double>(value, kHugeNumber)) * (line[from] == '-' ? -1 : 1);
  return end;
}

std::size_t Lexer::add_word(std::string_view line, std::size_t from) {
  std::size_t end = end_of(line, from, is_word_byte);
  if (end == from) {
    for (Character next;
         end < line.size() && is_foreign_letter((next = first_character(line.substr(end))).code);) {
      end += next.length;
    }
  }
  const std::string_view word = line.substr(from, end - from);
  for (const auto& [name, value] :
       {std::pair("true", 1), {"True", 1}, {"TRUE", 1}, {"false", 0}, {"False", 0}, {"FALSE", 0}}) {
    if (word != name) continue;
    add(Token::number, word, 'b').value = value;
    return end;
  }
  const char next = at(line, end_of(line, end, is_blank));
  if (word.size() == 1 && cell_for(word[0]) != 0 && !is_one_of(next, "=:") &&
      !is_one_of(at(line, end), "([")) {
    add(Token::cell, word, cell_for(word[0])).roles = roles_of(word);
    return end;
  }
  const std::size_t stem = word.find_last_not_of("0123456789") + 1;
  // Prolog's `_123`, and a numbered queen among squares.
  const bool is_among_cells =
      (!tokens_.empty() && tokens_.back().kind == Token::cell) || is_one_of(next, "_.");
  if (word[0] == '_' ||
      (stem == 1 && word[0] == 'Q' && is_among_cells && (end == line.size() || line[end] == ' '))) {
    add(Token::cell, word, word[0]);
    return end;
  }
  Token& token = word == "be" && trimmed(line).starts_with("letting") ? add(Token::link, word, '=')
                                                                      : add(Token::word, word);
  token.value = stem < word.size() ? whole_number(word.substr(stem)) : -1;
  token.roles = roles_of(word.substr(0, stem));
  return end;
}

// Of `"1000"`, only its neighbours can tell.
bool Lexer::is_row_of_bits(std::string_view digits, std::string_view after) const {
  if (digits.size() < 3 || !has_only(digits, "01")) return false;
  if (digits[0] == '0' || (!tokens_.empty() && tokens_.back().kind == Token::row)) return true;
  return (tokens_.empty() || tokens_.back().kind != Token::number) &&
         has_only(after.substr(0, digits.size()), "01\"', ");
}

// Quotes say only that their text is one thing: a key, a number, a name or a row.
std::size_t Lexer::add_string(std::string_view text, std::size_t from) {
  const std::size_t closing = text.find(text[from], from + 1);
  if (closing == std::string_view::npos) return from + 1;
  const std::string_view inside = text.substr(from + 1, closing - from - 1);
  const std::size_t after = end_of(text, closing + 1, is_blank);
  const bool is_number = !inside.empty() && has_only(inside, "0123456789");
  if (at(text, after) == ':' && !is_number) {
    const std::size_t stem = inside.find_last_not_of("0123456789") + 1;
    Token& key = add(Token::word, inside);
    key.roles = roles_of(inside.substr(0, stem));
    key.value = stem < inside.size() ? whole_number(inside.substr(stem)) : -1;
    add(Token::link, text.substr(after, 1), '"');
    return after + 1;
  }
  const std::optional<DrawnRow> row = trimmed(inside).empty() ? DrawnRow{" "} : split_row(inside);
  if (row && row->cells.size() == 1) {
    add(Token::cell, text.substr(from, 1), row->cells[0]);
  } else if (row) {
    add_row(*row, inside);
  } else if (is_number && is_row_of_bits(inside, text.substr(closing + 1))) {
    add_row({std::string(inside)}, inside);
  } else if (is_number) {
    add(Token::number, inside).value = whole_number(inside);
  } else if (is_letter(at(inside, 0)) && std::ranges::all_of(inside, is_word_byte)) {
    add_tokens(text.substr(0, closing), from + 1);
  } else {
    add(Token::quote, text.substr(from, 1));
    add_tokens(text.substr(0, closing), from + 1);
    add(Token::quote, text.substr(closing, 1));
  }
  return closing + 1;
}

std::size_t Lexer::add_symbol(std::string_view line, std::size_t from) {
  const Character next = first_character(line.substr(from));
  const char c = line[from];
  const std::size_t end =
      is_one_of(c, ".=") ? end_of(line, from, [=](char d) { return d == c; }) : from + next.length;
  const std::string_view text = line.substr(from, end - from);
  const auto is_apart = [](char other) { return other == 0 || is_one_of(other, " \t,;|[](){}"); };
  const bool is_alone = is_apart(at(line, end)) && is_apart(at(line, from - 1)) &&
                        !is_one_of(at(line, from - 1), "])}");
  // Between other things, these are punctuation.
  const char before = at(line, line.find_last_not_of(" \t,|", from - 1));
  const std::size_t following = std::min(line.find_first_not_of(" \t,|", end), line.size());
  const char after = is_letter(at(line, following + 1)) ? ' ' : at(line, following);
  const bool is_among_cells =
      !is_one_of(c, "-*:") || is_one_of(after, "-*:Q") || (from > 0 && is_one_of(before, "-Q"));
  if (is_one_of(c, "[({") || (c == '<' && is_digit(at(line, end)))) {
    add(Token::open, text, c);
  } else if (is_one_of(c, "])}") || (c == '>' && is_digit(at(line, from - 1)))) {
    add(Token::close, text, c);
  } else if (c == '.' && text.size() > 1) {
    add(Token::mark, text, text.size() == 2 ? '~' : 'e');
  } else if (is_alone && is_among_cells && cell_for(next.code) != 0) {
    add(Token::cell, text, cell_for(next.code));
  } else if (is_one_of(c, ":=-/") && text.size() <= 2) {
    add(Token::link, text, c);
  } else if (next.code != '\'' && (cell_for(next.code) != 'Q' || !is_letter(at(line, end)))) {
    add(Token::mark, text, next.code == U'…' ? 'e' : c);
  }
  return end;
}

}  // namespace nqueens::formats
