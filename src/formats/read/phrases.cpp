#include "formats/read/phrases.hpp"

#include "formats/read/run.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

// In a pattern:
//   N  a number        R  a word for a row      W  any name            =  : or =
//   (  an opening      C  one for a column      V  a name and index    /  / or -
//   )  its closing     X  x, and Y  y           _  any filler words, links and openings
struct SquarePhrase {
  std::string_view pattern;
  Item::Kind kind;
  bool is_swapped = false;
};

constexpr SquarePhrase kPhrases[] = {
    {"R_N_C_N", Item::pair},                                // row 1, column 3
    {"C_N_R_N", Item::pair, true},                          // "col": 3, "row": 1
    {"NRNC", Item::pair},                                   // 第1行第3列
    {"X=NY=N", Item::pair, true},  {"WN_C_N", Item::pair},  // Queen 1 is in column 3
    {"WN_R_N", Item::pair, true},                           // Queen 3 is in row 1
    {"CN=N", Item::entry, true},                            // Column 3: 1
    {"WN=N", Item::entry},                                  // Row 1: 3
    {"V=N", Item::entry},                                   // x_1 = 3
    {"W(N)=N", Item::entry},                                // q[1] = 3
    {"V()WN", Item::entry},                                 // (define-fun r1 () Int 3)
    {"(N)=N", Item::entry},                                 // [1] => 3
    {"(VN)", Item::entry},                                  // (q1 3)
    {"N=N", Item::entry},          {"N/N", Item::entry},
};

bool is_name(const Token& token, Roles any) {
  return (token.kind == Token::word || token.kind == Token::cell) && (token.roles & any) != 0;
}

bool fits(char wanted, const Token& token) {
  const bool is_plain_word = token.kind == Token::word && token.value < 0;
  switch (wanted) {
    case 'N':
      return token.kind == Token::number && token.symbol != 'b';
    case 'R':
      return is_plain_word && is_name(token, role::kRow);
    case 'C':
      return is_plain_word && is_name(token, role::kColumn);
    case 'W':
      return is_plain_word && !is_name(token, role::kSolution | role::kMeasure | role::kSize);
    case 'V':
      return token.kind == Token::word && token.value >= 0;
    case 'X':
      return token.text == "x" || token.text == "X";
    case 'Y':
      return token.text == "y" || token.text == "Y";
    case '=':
      return token.kind == Token::link && is_one_of(token.symbol, ":=\"");
    case '/':
      return token.kind == Token::link && is_one_of(token.symbol, "/-");
    case '(':
      return token.kind == Token::open;
    case ')':
      return token.kind == Token::close;
    default:
      return token.kind == Token::link ||
             (is_plain_word &&
              (token.roles & ~(role::kFiller | role::kQueens | role::kVariable)) == 0 &&
              token.roles != role::kVariable);
  }
}

// `Piece 1: row 2, column 3` is not `Piece 1: row 2`, and `1: 2 4 1 3` is not `1: 2`.
bool is_cut_short(const SquarePhrase& phrase, Lexer& tokens, std::size_t end) {
  if (phrase.pattern.starts_with("WN_")) {
    while (fits('_', tokens.peek(end))) ++end;
    return is_name(tokens.peek(end), role::kRow | role::kColumn);
  }
  const Token next = tokens.peek(end);
  if (phrase.kind == Item::pair || next.ends_line()) return false;
  return next.kind == Token::link ||
         (starts_run(next, false) && tokens.peek(end + 1).kind != Token::link &&
          (next.kind != Token::cell || !tokens.peek(end + 1).ends_line()));
}

std::optional<Item> match(const SquarePhrase& phrase, Lexer& tokens, bool is_in_brackets) {
  std::size_t ahead = 0;
  int count = 0;
  std::pair<int, Position> numbers[2];
  for (const char wanted : phrase.pattern) {
    // Z3 puts a value on the line after its name.
    if ((is_in_brackets && ahead > 0) || (phrase.pattern == "V()WN" && ahead == 4))
      ahead = past_line_ends(tokens, ahead);
    if (wanted == '_') {
      for (const std::size_t most = ahead + 5; ahead < most && fits('_', tokens.peek(ahead));)
        ++ahead;
      continue;
    }
    const Token& token = tokens.peek(ahead++);
    if (!fits(wanted, token)) return std::nullopt;
    if (wanted == 'N' || wanted == 'V') numbers[count++] = {token.value, token.at};
  }
  if (is_cut_short(phrase, tokens, ahead)) return std::nullopt;
  // `Row 1: 0100` is a row of a picture, and `1: 2413` a board.
  const std::string_view last = tokens.peek(ahead - 1).text;
  const bool is_digits = last.size() >= 4 && std::ranges::max(last) - '0' <= std::ssize(last);
  if (is_digits && phrase.pattern == "N=N" && !is_in_brackets) return std::nullopt;
  if (is_digits && phrase.pattern == "WN=N" &&
      !is_name(tokens.peek(), role::kVariable | role::kRow))
    return std::nullopt;
  if (last.size() >= 4 && has_only(last, "01") && numbers[0].first <= std::ssize(last))
    return std::nullopt;
  const Token& first = tokens.peek(phrase.pattern == "(VN)" ? 1 : 0);
  Item item = {.kind = phrase.kind, .at = first.at, .is_swapped = phrase.is_swapped};
  if (first.kind == Token::word) item.text = trimmed(first.text, "0123456789_");
  for (const auto& [value, where] : numbers) {
    item.values.push_back(value);
    item.extent.add(value, where);
  }
  tokens.skip(ahead);
  return item;
}

// `x_0_1 = 1`, from a model with a variable for each square. With 0, it is a frame.
std::optional<Item> match_indicator(Lexer& tokens) {
  const Token name = tokens.peek();
  if (!fits('V', name) || !fits('=', tokens.peek(1)) || !fits('N', tokens.peek(2)) ||
      tokens.peek(2).value > 1)
    return std::nullopt;
  const std::string_view stem = trimmed(name.text, "0123456789");
  const std::string_view row =
      stem.substr(stem.find_last_not_of("0123456789", stem.size() - 2) + 1);
  if (!stem.ends_with('_') || row.size() < 2 || row.size() > 9 || !is_digit(row[0]))
    return std::nullopt;
  Item item = {.kind = tokens.peek(2).value == 1 ? Item::pair : Item::frame,
               .at = name.at,
               .gap = Gap::wall};
  item.set_values({std::stoi(std::string(row)), name.value});
  tokens.skip(3);
  return item;
}

// A quick test that most tokens fail.
bool could_start_phrase(Lexer& tokens) {
  const Token::Kind first = tokens.peek().kind;
  const Token& second = tokens.peek(1);
  if (first == Token::number) return second.kind == Token::link || second.kind == Token::word;
  if (first == Token::open)
    return second.kind == Token::word
               ? second.value >= 0
               : second.kind == Token::number && tokens.peek(2).kind == Token::close;
  if (second.kind == Token::word)
    return second.roles == role::kFiller && is_name(tokens.peek(), role::kRow | role::kColumn);
  return second.kind != Token::cell && second.kind != Token::mark;
}

// A header's name for a column: what its series is called, and its place in that.
std::optional<std::pair<std::string_view, int>> ordinal_of(const Token& token) {
  if (token.kind != Token::word) return std::nullopt;
  if (token.value >= 0) return std::pair(trimmed(token.text, "0123456789"), token.value);
  if (token.text.size() > 1 || !is_letter(at(token.text, 0))) return std::nullopt;
  return std::pair(std::string_view(), (token.text[0] | 0x20) - 'a' + 1);
}

}  // namespace

std::optional<int> file_of(const Token& token) {
  if (token.kind != Token::word || token.value < 0) return std::nullopt;
  std::string_view stem = trimmed(token.text, "0123456789");
  if (stem.size() == 2 && stem[0] == 'Q') stem.remove_prefix(1);
  if (stem.size() != 1 || !is_letter(stem[0])) return std::nullopt;
  return (stem[0] | 0x20) - 'a';
}

std::optional<Item> match_square(Lexer& tokens, bool is_in_brackets) {
  if (could_start_phrase(tokens)) {
    if (auto item = match_indicator(tokens)) return item;
    for (const SquarePhrase& phrase : kPhrases) {
      if (auto item = match(phrase, tokens, is_in_brackets)) return item;
    }
  }
  const Token token = tokens.peek();
  const std::optional<int> file = file_of(token);
  // Past the chessboard's files, it is more likely a name: `Q1 | 1 | 3`.
  if (!file || (*file >= 8 && tokens.peek(1).kind == Token::number)) return std::nullopt;
  Item item = {.kind = Item::chess,
               .at = token.at,
               .values = {token.value, *file + 1},
               .text = std::string(token.text)};
  for (const int value : item.values) item.extent.add(value, token.at);
  tokens.skip();
  return item;
}

std::optional<Item> match_header(Lexer& tokens) {
  std::size_t length = 0;
  std::size_t first = 0;
  std::size_t series = 0;
  for (std::size_t start = 0; !tokens.peek(length).ends_line(); ++length) {
    const Token& token = tokens.peek(length);
    if (length > 2 * series + 3 ||
        (token.kind != Token::word && token.kind != Token::cell && token.kind != Token::mark))
      return std::nullopt;
    const auto own = ordinal_of(token);
    const auto before = length == 0 ? std::nullopt : ordinal_of(tokens.peek(length - 1));
    if (!own || !before || *own != std::pair(before->first, before->second + 1)) start = length;
    if (own && length + 1 - start > series && ordinal_of(tokens.peek(start))->second <= 1)
      first = start, series = length + 1 - start;
  }
  if (series < 2 || (series < 3 && series + 1 < length)) return std::nullopt;
  // `a1 a2 a3 a4` is a board, unless numbers come under it.
  if (file_of(tokens.peek(first))) {
    const Token::Kind below = tokens.peek(past_line_ends(tokens, length)).kind;
    if (below != Token::number && below != Token::row && below != Token::rule) return std::nullopt;
  }
  Item item = {.kind = Item::header,
               .at = tokens.peek().at,
               .values = {int(first), int(series), int(length - first - series)}};
  tokens.skip(length);
  return item;
}

}  // namespace nqueens::formats
