#include "formats/lines.hpp"

#include <algorithm>

#include "formats/unicode.hpp"

namespace nqueens::formats {
namespace {

constexpr std::string_view kSeparators = " \t,;\"'";
constexpr std::string_view kDigits = "0123456789";

// Takes the first word off `line`. Empty when there are no more.
std::string_view take_word(std::string_view& line, std::string_view separators = kSeparators) {
  std::size_t start = 0;
  while (start < line.size() && is_one_of(line[start], separators)) ++start;
  std::size_t end = start;
  while (end < line.size() && !is_one_of(line[end], separators)) ++end;
  const std::string_view word = line.substr(start, end - start);
  line.remove_prefix(end);
  return word;
}

bool is_number(std::string_view word) {
  if (word.ends_with(".0")) word.remove_suffix(2);
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

bool is_foreign_letter(char32_t code) {
  return (code >= 0x370 && code < 0x2000) || (code >= 0x3040 && code < 0xD7B0 && code != U'后') ||
         code == kUnknownCharacter;
}

std::string_view name_at(std::string_view line) {
  std::size_t length = 0;
  while (length < line.size() && (is_letter(line[length]) || line[length] == '_' ||
                                  (length > 0 && is_digit(line[length])))) {
    ++length;
  }
  return line.substr(0, length);
}

std::string_view after_blanks(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view around) {
  while (!text.empty() && is_one_of(text.front(), around)) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), around)) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& byte : result) byte = is_letter(byte) ? static_cast<char>(byte | 0x20) : byte;
  return result;
}

std::string_view without_comment(std::string_view line) {
  for (const std::string_view mark : {"%", "$", "//", "/*"}) line = line.substr(0, line.find(mark));
  // `#` is also a blocked square, so it starts a comment only if words follow.
  const std::size_t hash = line.rfind('#');
  if (hash == std::string_view::npos || !has_word(line.substr(hash))) return line;
  return line.substr(0, line.find_last_not_of('#', hash) + 1);
}

std::string_view peek_head(Scanner& text, std::size_t ahead) {
  const std::string_view line = text.peek_line(kHeadLength + 1, ahead);
  std::size_t length = std::min(line.size(), kHeadLength);
  while (length > 0 && length < line.size() && (line[length] & 0xC0) == 0x80) --length;
  return line.substr(0, length);
}

std::string peek_next_line(Scanner& text) {
  std::size_t ahead = text.peek_line(kLongestRow).size();
  if (ahead == kLongestRow) return "";
  const std::size_t furthest = ahead + kHeadLength;
  while (ahead < furthest && is_one_of(text.peek(ahead), " \t\n")) ++ahead;
  return std::string(trimmed(without_comment(peek_head(text, ahead))));
}

bool has_word(std::string_view line) {
  int letters = 0;
  int telling = 0;
  while (!line.empty()) {
    const Character next = first_character(line);
    const bool is_foreign = is_foreign_letter(next.code);
    if (is_foreign || (next.code < 0x80 && is_letter(line.front()))) {
      ++letters;
      telling += int{!is_one_of(line.front(), "QqXxOo")};
      if (telling >= 2 || (is_foreign && next.code != kUnknownCharacter)) return true;
      if (letters == 2 && telling == 1 && next.code == 'o') return true;  // No. 1
    } else {
      letters = telling = 0;
    }
    line.remove_prefix(std::max<std::size_t>(next.length, 1));
  }
  return false;
}

int count_numbers(std::string_view line) {
  int count = 0;
  for (std::string_view word; !(word = take_word(line)).empty(); ++count) {
    if (!is_number(word)) return 0;
  }
  return count;
}

int longest_run_of_numbers(std::string_view line) {
  int longest = 0;
  int run = 0;
  for (std::string_view word; !(word = take_word(line, " \t,;[](){}")).empty();) {
    run = is_number(word) ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

bool is_binary(std::string_view line) {
  return has_only(line, "01 \t,;\"'[]") && has_any(line, "01");
}

bool is_rule(std::string_view line) {
  for (const std::string_view mark : {"─", "━", "═", "+-", "-+", "==", "```", "~~~"}) {
    if (contains(line, mark)) return !has_any(line, "Qq") && !has_any(line, kDigits);
  }
  return contains(line, "|") && contains(line, "--") && has_only(line, "|-: ");
}

bool is_dashes(std::string_view line) {
  return line.size() >= 3 && (has_only(line, "-") || has_only(line, "_"));
}

bool is_file_letters(std::string_view line) {
  char expected = 'a';
  for (const char byte : line) {
    if (is_one_of(byte, " \t,;|")) continue;
    if (expected > 'z' || (byte | 0x20) != expected) return false;
    ++expected;
  }
  return expected > 'b';
}

bool is_rising(std::string_view line) {
  std::string_view last;
  for (std::string_view word; !(word = take_word(line, " \t,;|")).empty(); last = word) {
    if (!is_number(word) || std::pair(word.size(), word) <= std::pair(last.size(), last)) {
      return false;
    }
  }
  return !last.empty();
}

bool starts_with_chess_square(std::string_view line) {
  std::string_view word = take_word(line, " \t,;\"'])}.");
  if (word.size() > 2 && word[0] == 'Q' && is_letter(word[1])) word.remove_prefix(1);
  return word.size() > 1 && is_letter(word[0]) && is_number(word.substr(1));
}

bool starts_with_fen(std::string_view line) {
  const std::string_view word = take_word(line);
  const std::size_t slash = word.find('/');
  if (slash == std::string_view::npos) {  // Cut short in its first row.
    return has_any(word, "Qq") && has_any(word, "23456789") && has_only(word, "0123456789Qq");
  }
  return slash > 0 && has_only(word.substr(0, slash), "0123456789.#xXQqKkRrBbNnPp");
}

bool starts_with_bare_pairs(std::string_view line) {
  for (int i = 0; i < 2; ++i) {
    const std::string_view word = take_word(line, " \t;");
    const std::size_t comma = word.find(',');
    if (comma == std::string_view::npos || !is_number(word.substr(0, comma)) ||
        !is_number(trimmed(word.substr(comma + 1), ","))) {
      return false;
    }
  }
  return true;
}

bool starts_with_fact(std::string_view line) {
  const std::string_view name = name_at(line);
  const std::string_view rest = after_blanks(line.substr(name.size()));
  if (name.empty() || !rest.starts_with('(')) return false;
  const std::string_view inside = after_blanks(rest.substr(1));
  if (rest.data() == line.data() + name.size() && name[0] >= 'a') return true;
  return !inside.empty() && has_only(inside.substr(0, inside.find(')')), "0123456789, ");
}

std::optional<Assignment> assignment_at(std::string_view line) {
  std::string_view rest = line;
  for (const std::string_view keyword : {"letting ", "letting\t", "#const ", "int:"}) {
    if (lower_case(rest.substr(0, keyword.size())) != keyword) continue;
    rest = after_blanks(rest.substr(keyword.size()));
  }
  const bool has_keyword = rest.size() < line.size();
  const bool has_quotes = rest.starts_with('"') || rest.starts_with('\'');
  const std::string_view name =
      has_quotes ? rest.substr(1, rest.find(rest.front(), 1) - 1) : name_at(rest);
  const std::size_t length = name.size() + (has_quotes ? 2 : 0);
  if (name.empty() || length > rest.size()) return std::nullopt;
  rest = after_blanks(rest.substr(length));
  const bool has_be = has_keyword && name_at(rest) == "be";
  const bool has_colon = rest.starts_with(':');
  if (!has_be && !has_colon && (!rest.starts_with('=') || rest.starts_with("=="))) {
    return std::nullopt;
  }
  return Assignment{lower_case(name), line.size() - rest.size() + (has_be ? 2 : 1),
                    has_colon && !has_quotes};
}

}  // namespace nqueens::formats
