// The words that the Itemiser acts on at once: settings, other games, unknown keys and comments.

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "formats/puzzle_json.hpp"
#include "formats/read/itemiser.hpp"
#include "formats/read/phrases.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

using namespace role;

constexpr Roles kModelCounts = kBlockedCount | kDiagonalCount;
constexpr Roles kKnownKeys =
    kQueens | kBlocked | kBoard | kRow | kColumn | kDiagonals | kSize | kBase | kModelCounts;

Message other_game(std::string_view name) {
  return in_both("{} belongs to another game than N-Queens with given queens and blocked squares",
                 "{} 属于另一种游戏，而不是带给定皇后和禁放格的 N 皇后", quote(name));
}

// The 8 of `8x8`.
std::optional<int> side_of(std::string_view word) {
  const std::string_view side = word.substr(0, word.size() / 2);
  if (side.empty() || side.size() > 9 || !has_only(side, "0123456789") ||
      word[side.size()] != 'x' || word.substr(side.size() + 1) != side)
    return std::nullopt;
  return std::stoi(std::string(side));
}

// As in `"toroidal": false`.
bool changes_nothing(const Token& value) {
  return (value.kind == Token::number && value.symbol == 'b' && value.value == 0) ||
         (value.kind == Token::word && value.roles == kNone);
}

}  // namespace

void Itemiser::read_word() {
  const bool starts_statement = !prose_.is_fresh() ||
                                !prose_.label()->has(~(kFiller | kBoard | kVariable | kQueens)) ||
                                is_one_of(prose_.label()->link, "\"=");
  const Token word = tokens_.peek();
  const Token next = tokens_.peek(1);
  if (const auto side =
          is_puzzle_ && starts_statement && next.ends_line() ? side_of(word.text) : std::nullopt) {
    prose_.resume(std::make_shared<Label>(Label{.roles = kSize, .text = "n", .at = word.at}));
    tokens_.skip();
    add({.kind = Item::setting, .at = word.at, .values = {*side}});
    return prose_.resume(nullptr);
  }
  const bool is_key = next.is(Token::link, '"');
  const bool is_fact = next.is(Token::open, '(') && next.gap == Gap::none && word.roles != kFiller;
  if (is_key || (is_fact && (word.roles & (kQueens | kBlocked)) != 0 &&
                 (!prose_.is_fresh() || !prose_.label()->has(kNot))))
    prose_.resume(nullptr);
  if (!brackets_.empty() && brackets_.back().symbol != '{' && !brackets_.back().holds_items &&
      !is_fact && word.roles != kFiller && next.kind != Token::link) {
    brackets_.back().holds_words = true;
  }
  prose_.add_word(word);
  tokens_.skip();
  const bool is_assigned = next.kind == Token::link && is_one_of(next.symbol, ":=\"");
  if (is_assigned || is_fact)
    prose_.add_link(next, is_key && !brackets_.empty() ? brackets_.back().number : 0);
  const Label& label = *prose_.label();
  const Roles other_games = kOtherGame | (is_key || is_puzzle_ ? kOtherPiece : 0) |
                            (is_key || (is_assigned && is_puzzle_) ? kRule : 0);
  // `num_queens` is the size too.
  const bool counts_queens = label.has(kTotal | kRange) && (word.roles & kQueens) != 0 &&
                             !label.has(kUnknown | kSolution | kBlocked) && is_assigned;
  if ((word.roles & other_games) != 0) {
    if (!is_assigned || !changes_nothing(tokens_.peek(1)))
      add_problem(word.at, other_game(word.text));
    if (is_key) skip_unknown_value(label);
  } else if (is_puzzle_ && is_key && label.has(kIndexing) && !label.has(kBase)) {
    add_problem(
        word.at,
        in_both("{} may change what the squares mean: write them as [row, col], and give a base",
                "{} 可能改变格子的含义：请写成 [行, 列]，并给出 base", quote(label.text)));
  } else if (is_puzzle_ && is_key && !label.has(kKnownKeys)) {
    if (!is_generated_note(label.text)) {
      items_->push_back({.kind = Item::warning,
                         .at = word.at,
                         .message = shared(in_both("the key {} is not known, and was passed over",
                                                   "跳过了未知的键 {}", quote(label.text))),
                         .label = prose_.label()});
    }
    skip_unknown_value(label);
  } else if (counts_queens || ((starts_statement || is_key) && (is_assigned || is_fact) &&
                               (word.roles & kUnknown) == 0)) {
    read_setting(counts_queens);
  } else if (is_puzzle_ && starts_statement && word.roles == kSize && next.kind == Token::number &&
             tokens_.peek(1).ends_line()) {
    tokens_.skip();
    add({.kind = Item::setting, .at = next.at, .values = {next.value}});
    prose_.resume(nullptr);
  }
}

// `n = 8`, `board(8)`, `num(1..8)` or `num(1..n)`, from the token after the name.
void Itemiser::read_setting(bool counts_queens) {
  const bool is_fact = tokens_.peek().kind == Token::open;
  const Roles wanted =
      is_fact ? kSize | kRange | kBoard : kSize | kBase | (is_puzzle_ ? kModelCounts : 0);
  if ((prose_.last_word() & wanted) == 0 && !counts_queens) return;
  std::size_t ahead = is_puzzle_ || is_in_list() ? past_line_ends(tokens_, 1) : 1;
  if (is_fact && tokens_.peek(ahead).kind == Token::number &&
      tokens_.peek(ahead + 1).is(Token::mark, '~'))
    ahead += 2;
  const Token value = tokens_.peek(ahead);
  const bool is_n = is_fact && value.kind == Token::word && value.roles == kSize;
  if (is_puzzle_ && value.kind != Token::number && prose_.label()->link == '"' &&
      (prose_.last_word() & ~kFiller) == kSize && value.kind != Token::open) {
    return add_problem(value.at, in_both("{} must be a whole number", "{} 必须是整数",
                                         quote(prose_.label()->text)));
  }
  if (value.kind != Token::number && !is_n) return;
  const Token next = tokens_.peek(ahead + 1);
  if (is_fact ? next.kind != Token::close : next.kind == Token::number && next.gap < Gap::semicolon)
    return;
  tokens_.skip(ahead + (is_fact ? 2 : 1));
  if (is_n) prose_.skip_value();
  if (!is_n) add({.kind = Item::setting, .at = value.at, .values = {value.value}});
  prose_.resume(nullptr);
}

// A misspelt list must not pass for a note, or the puzzle would lose its squares.
void Itemiser::skip_unknown_value(const Label& key) {
  const std::string name = quote(key.text);
  bool is_quoted = false;
  bool has_squares = false;
  int depth = 0;
  tokens_.skip(past_line_ends(tokens_, 1));
  for (; tokens_.peek().kind != Token::end &&
         (depth > 0 || is_quoted || tokens_.peek().kind != Token::close);) {
    const Token token = tokens_.peek();
    const bool is_pair = token.kind == Token::open && !is_quoted &&
                         tokens_.peek(past_line_ends(tokens_, 1)).kind == Token::number &&
                         depth > 0;
    const bool is_key = tokens_.peek(1).is(Token::link, '"');
    has_squares =
        has_squares || is_pair ||
        (depth > 0 &&
         (file_of(token) ||
          (is_key && (token.roles & (kQueens | kBlocked | kRow | kOtherGame | kOtherPiece)) != 0)));
    if (is_puzzle_ && (token.roles & kOtherGame) != 0 && !is_key)
      add_problem(token.at, other_game(token.text));
    if (token.kind == Token::quote) is_quoted = !is_quoted;
    if (token.kind == Token::newline) is_quoted = false;
    if (!is_quoted) depth += int{token.kind == Token::open} - int{token.kind == Token::close};
    tokens_.skip();
    if (depth == 0 && !is_quoted) break;
  }
  if (has_squares && is_puzzle_ && !key.has(kSolution)) {
    add_problem(key.at,
                in_both("{} is not one of n, base, queens, init, blocks, row, col and diags",
                        "{} 不是 n、base、queens、init、blocks、row、col、diags 之一", name));
  }
  prose_.skip_value();
  prose_.resume(nullptr);
}

void Itemiser::read_comment() {
  const Token comment = tokens_.peek();
  if (is_puzzle_ && prose_.has_data() && prose_.label()->link != '=' &&
      !prose_.label()->has(kBlocked) && last_kind_ != Item::cells && last_kind_ != Item::setting &&
      (roles_of(comment.text) & (kBlocked | kQueens)) == kBlocked) {
    add_problem(
        comment.at,
        Phrase{"this comment speaks of blocked squares, but those before it would be queens",
               "这条注释说的是禁放格，但它前面的格子会被当作皇后"});
  }
  const Roles roles = roles_of(comment.text);
  if (is_puzzle_ && (roles & (kOtherGame | kNot)) == kOtherGame)
    add_problem(comment.at, other_game(trimmed(comment.text)));
  prose_.add_comment(comment);
  int numbers = 0;
  for (std::size_t i = 0; i < comment.text.size() && numbers < 4; ++i) {
    const char c = comment.text[i];
    numbers = is_letter(c) || c == '.'
                  ? 0
                  : numbers + int{is_digit(c) && !is_digit(at(comment.text, i - 1))};
  }
  if (numbers == 4 && !is_puzzle_ && !contains(comment.text, "1 2 3 4") &&
      !contains(comment.text, "0 1 2 3")) {
    items_->push_back({.kind = Item::warning,
                       .at = {comment.at.line, 1},
                       .message = shared(Phrase{"a comment that could hold a board was passed over",
                                                "跳过了一条可能含有棋盘的注释"}),
                       .label = prose_.label()});
  }
  tokens_.skip();
}

}  // namespace nqueens::formats
