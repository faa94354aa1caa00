#include "formats/read/markup.hpp"

#include <algorithm>
#include <array>

#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

// In a pattern, 9 is one or more digits, A one or more letters, and ~ up to 80 bytes of anything
// before what follows it. The replacement is padded with spaces.
struct Markup {
  std::string_view pattern;
  std::string_view replacement = {};
};

constexpr Markup kAnywhere[] = {
    {"\x1B[~m"},
    {"\x1B[K"},
    {"</td></tr>"},
    {"</td>", ","},
    {"</th>", ","},
    {"</tr>", ";"},
    {"<br>", ";"},
    {"</A>"},
    {"<A>"},
    {"<A ~>"},
    {"<A_A>"},
    {"</A_A>"},
    {"\\\\", ";"},
    {"\\n", ";"},
    {"\\begin{array}{~}"},
    {"\\begin{A}"},
    {"\\end{A}"},
    {"\\cdot", "."},
    {"\\ldots", "..."},
    {"\\dots", "..."},
    {"\\to", ":"},
    {"\\hline"},
    {"\\left"},
    {"\\right"},
    {"\\A"},
    {"\\["},
    {"\\]"},
    {"\\("},
    {"\\)"},
    {"\\,"},
    {"\\;"},
    {"\\"},
    {"`"},
    {"$"},
    {"&", ","},
    {"->", ":"},
    {"=>", ":"},
    {":=", "="},
    {"<-", "="},
    {"[,9]"},
    {"[9,]  "},
    {"[9,] "},
};

constexpr Markup kAtStart[] = {
    {"9-9-9T9:9:9"}, {"9-9-9 9:9:9,9"}, {"9-9-9 9:9:9.9"}, {"9-9-9 9:9:9"},
    {"9/9/9 9:9:9"}, {"9:9:9.9"},       {"9:9:9 "},        {"[9:9:9~]"},
    {"[9-9-9~]"},    {"[A] "},          {"Out[9]:"},       {"In [9]:"},
    {"> "},          {">>> "},          {"INFO:A:"},       {"DEBUG:A:"},
    {"INFO"},        {"DEBUG"},         {"WARNING"},
};

// The length of the match at the start of `text`, or 0.
std::size_t match(std::string_view pattern, std::string_view text) {
  std::size_t end = 0;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const std::size_t start = end;
    if (pattern[i] == '~') {
      end = text.substr(0, start + 80).find(pattern[i + 1], start);
      if (end == std::string_view::npos) return 0;
      continue;
    }
    end = pattern[i] == '9'   ? end_of(text, start, is_digit)
          : pattern[i] == 'A' ? end_of(text, start, is_letter)
                              : start + int{at(text, start) == pattern[i]};
    if (end == start) return 0;
  }
  return end;
}

template <typename Table>
bool replace_at(std::string& text, std::size_t start, const Table& table) {
  for (const auto& [pattern, replacement] : table) {
    const std::string_view rest = std::string_view(text).substr(start);
    const std::size_t length = match(pattern, rest);
    // `[Q] ` is a square, and `<Q>` too.
    if (length == 0 || (rest[0] != '\\' && length <= 4 && has_any(rest.substr(0, length), "Qqx")))
      continue;
    std::fill_n(text.begin() + std::ptrdiff_t(start), length, ' ');
    text.replace(start, replacement.size(), replacement);
    return true;
  }
  return false;
}

// Blanks each `opening`, and the `closing` that follows it.
void unwrap(std::string& text, std::string_view opening, std::string_view closing) {
  for (std::size_t start = 0; (start = text.find(opening, start)) != std::string::npos;) {
    const std::size_t inside = closing == ")" ? text.find('(', start) : start + opening.size() - 1;
    const std::size_t end =
        inside > start + 16 ? std::string::npos : text.find(closing, inside + 1);
    if (end == std::string::npos) return;
    text.replace(start, inside + 1 - start, inside + 1 - start, ' ');
    text.replace(end, closing.size(), closing.size(), ' ');
  }
}

// Whether it has a word that cannot be part of a drawn row.
std::size_t first_word(std::string_view text) {
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    const bool is_latin =
        is_letter(text[i]) && is_letter(text[i + 1]) && !has_only(text.substr(i, 2), "QqXxOo");
    const auto lead = static_cast<unsigned char>(text[i]);
    if (is_latin || (lead >= 0xE4 && lead <= 0xE9 && text.substr(i, 3) != "后")) return i;
  }
  return std::string_view::npos;
}

// `#` is also a blocked square, so it starts a comment only if words, or other digits than 0 and 1,
// follow it. `#1` is a serial number, and `#N/A` a spreadsheet's error.
std::size_t hash_comment_in(std::string_view text, bool starts_line) {
  const std::size_t first = text.find('#');
  if (first == std::string_view::npos || text.substr(first).starts_with("#const"))
    return text.size();
  for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}) {
    if (text.substr(first).starts_with(error)) return text.size();
  }
  if (const std::size_t word = first_word(text.substr(first)); word != std::string_view::npos) {
    const std::size_t last = text.rfind('#', first + word);
    if (is_digit(at(text, last + 1))) return text.size();
    return text.find_last_not_of('#', last) + 1;
  }
  const std::string_view line = trimmed(text);
  const bool is_note =
      line.starts_with("# ") && has_any(line, "23456789(=") && !has_any(line, "Q|");
  return starts_line && is_note ? first : text.size();
}

// Where the first comment outside quotes starts.
std::size_t comment_in(std::string_view text, bool starts_line) {
  const std::size_t hash = hash_comment_in(text, starts_line);
  bool is_quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char before = at(text, i - 1);
    if (text[i] == '"' && before != '\\') is_quoted = !is_quoted;
    if (is_quoted) continue;
    if (i == hash || (text[i] == '%' && !is_digit(before)) ||
        (text[i] == '/' && is_one_of(at(text, i + 1), "/*") && before != ':' &&
         !is_digit(before))) {
      return i;
    }
    // LaTeX has its dollars in pairs.
    if (text[i] == '$' && text.find('$') == text.rfind('$')) return i;
  }
  return text.size();
}

// A quick test that most lines pass. All markup has one of these bytes, or starts its line.
bool is_bare(std::string_view text) {
  static constexpr auto kMayBeMarkup = [] {
    std::array<bool, 256> table = {};
    for (const char byte : std::string_view("\x1B#$%&*+-/:<>\\`(")) table[byte] = true;
    return table;
  }();
  const std::string_view start = trimmed(text).substr(0, 2);
  if (has_any(start, "IDW") ||
      (start.starts_with('[') && (!is_digit(at(start, 1)) || contains(text, ",]"))) ||
      contains(text, "[,"))
    return false;
  return std::ranges::none_of(text, [](unsigned char byte) { return kMayBeMarkup[byte]; });
}

void remove_markdown(std::string& text) {
  const std::string_view line = trimmed(text);
  if (line.starts_with("```") && has_only(line, "`abcdefghijklmnopqrstuvwxyz+")) {
    text = "===";
    return;
  }
  const bool has_bullet =
      is_one_of(at(line, 0), "-*+") && at(line, 1) == ' ' && has_any(line, ".0123456789");
  if (has_bullet && line.find(line[0], 1) == std::string_view::npos && !has_only(line, "*.Qq# ")) {
    text[line.data() - text.data()] = ' ';
  }
  // Unless the stars are squares.
  if (!has_only(trimmed(text), "*Qq.#Xx")) unwrap(text, "**", "**");
}

// A SAT solver starts with a banner or its verdict. Elsewhere, `c` may label a row or a list.
bool opens_dimacs(std::string_view line) {
  const bool is_sentence = line.starts_with("c ") && is_letter(at(line, 2)) &&
                           is_letter(at(line, 3)) && is_letter(at(line, 4));
  return line == "c" || line.starts_with("c ---") || is_sentence || line == "s SATISFIABLE" ||
         line == "s UNSATISFIABLE";
}

}  // namespace

std::string MarkupBlanker::blank_markup(std::string& text, bool starts_line) {
  if (!is_dimacs_ && !trimmed(text).empty()) is_dimacs_ = opens_dimacs(trimmed(text));
  if (is_dimacs_ == true && starts_line && (text == "c" || text.starts_with("c "))) {
    text.assign(text.size(), ' ');
  }
  if (starts_line && comment_end_ == "\n") comment_end_ = {};
  if (keeps_headings_ && text.starts_with("##") && first_word(text) != std::string::npos) {
    std::fill_n(text.begin(), text.find_first_not_of('#'), ' ');
  }
  if (!is_in_comment() && is_bare(text)) return {};
  std::string comment;
  if (is_in_comment() || has_any(text, "#%$/")) comment = remove_comments(text, starts_line);
  if (starts_line) {
    for (std::size_t i = 0; replace_at(text, i = end_of(text, i, is_blank), kAtStart);) {
    }
    remove_markdown(text);
  }
  for (const std::string_view scalar : {"np.int", "np.uint", "np.float"}) unwrap(text, scalar, ")");
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_arrow = is_one_of(text[i], "-=:") && is_one_of(at(text, i + 1), ">=");
    const bool is_index = text[i] == '[' && (at(text, i + 1) == ',' || (starts_line && i < 2));
    if (is_arrow || is_index || is_one_of(text[i], "\x1B<\\`$&")) replace_at(text, i, kAnywhere);
  }
  return comment;
}

std::string MarkupBlanker::remove_comments(std::string& text, bool starts_line) {
  std::string comment;
  for (std::size_t start = 0; start < text.size();) {
    std::size_t opening = 0;
    if (!is_in_comment()) {
      start += comment_in(std::string_view(text).substr(start), starts_line && start == 0);
      if (start == text.size()) break;
      const bool is_block = is_one_of(text[start], "/%") && at(text, start + 1) == '*';
      comment_end_ = !is_block ? "\n" : text[start] == '/' ? "*/" : "*%";
      opening = is_block ? 2 : 0;
    }
    const std::size_t found = text.find(comment_end_, start + opening);
    const std::size_t end = found == std::string::npos ? text.size() : found + 2;
    if (found != std::string::npos) comment_end_ = {};
    comment.append(text, start, end - start);
    text.replace(start, end - start, end - start, ' ');
    start = end;
  }
  return comment;
}

}  // namespace nqueens::formats
