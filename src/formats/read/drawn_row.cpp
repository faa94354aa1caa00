#include "formats/read/drawn_row.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/text.hpp"
#include "formats/unicode.hpp"

namespace nqueens::formats {
namespace {

constexpr std::pair<char, std::u32string_view> kSymbols[] = {{'.', U".·•∙□⬜░☐◻☆・:?"},
                                                             {'Q', U"Qq♛♕●👑👸后★"},
                                                             {'#', U"#×✗■⬛█◼"},
                                                             {'o', U"oO○"},
                                                             {'x', U"xX"},
                                                             {'*', U"*"},
                                                             {'-', U"-"},
                                                             {'_', U"_"},
                                                             {'0', U"0"},
                                                             {'1', U"1"}};

constexpr char find_cell(char32_t code) {
  for (const auto& [cell, symbols] : kSymbols) {
    if (std::ranges::find(symbols, code) != symbols.end()) return cell;
  }
  return 0;
}

int label_value(std::string_view field) {
  if (field.size() == 1 && is_letter(field[0]) && cell_for(field[0]) == 0)
    return (field[0] | 0x20) - 'a' + 1;
  int value = kNoLabel;
  if (has_only(field, "0123456789"))
    std::from_chars(field.data(), field.data() + field.size(), value);
  return value;
}

class Splitter {
 public:
  // Each symbol is a square, but for the three that shade one square of a `pretty` board.
  void add_symbols(std::string_view text) {
    while (!text.empty()) {
      // Most of a large picture.
      if (text[0] == '.' || text[0] == ' ') {
        if (text[0] == '.') row_.cells += '.';
        text.remove_prefix(1);
        continue;
      }
      const Character next = first_character(text);
      std::size_t length = next.length;
      if (text.starts_with(":::") || text.starts_with("░░░")) length *= 3;
      if (!is_one_of(text[0], " \t,;\"[]!")) add_cell(next.code);
      text.remove_prefix(length);
    }
  }

  // A field is one square, and open if it holds nothing but padding.
  void add_fields(std::string_view text, char separator) {
    for (bool is_first = true;; is_first = false) {
      const std::size_t end = text.find(separator);
      const std::string_view whole = text.substr(0, end);
      const std::string_view field = trimmed(whole, " \t_\"'[;");
      const std::size_t before = row_.cells.size();
      if (label_value(field) > 1 && (is_first || end == std::string_view::npos)) {
        row_.cells += '!';
      } else if (is_first && field.size() > 3 && is_letter(field[0])) {
        has_words_ = true;
      } else {
        add_symbols(field);
        if (row_.cells.size() == before) row_.cells += contains(whole, "_") ? '_' : ' ';
        if (row_.cells.size() > before + 1) is_row_ = false;
      }
      (is_first ? row_.first_label : row_.last_label) = label_value(field);
      if (end == std::string_view::npos) return;
      text.remove_prefix(end + 1);
    }
  }

  void add_labelled(std::string_view text) {
    const std::string_view first = text.substr(0, text.find_first_of(" \t"));
    const std::string_view last = text.substr(text.find_last_of(" \t") + 1);
    if (first.size() < text.size()) {
      row_.style = ' ';
      // `0100 1` would otherwise be a label and a square.
      const auto short_label = [](std::string_view word) {
        return word.size() > 1 && word[0] == '0' ? kNoLabel : label_value(word);
      };
      row_.first_label = short_label(first);
      row_.last_label = short_label(last);
    }
    if (row_.first_label > 1) text.remove_prefix(first.size());
    if (row_.last_label > 1) text.remove_suffix(last.size());
    if (row_.first_label > 1) row_.cells += is_letter(first[0]) ? first[0] : '!';
    add_symbols(text);
    if (row_.last_label > 1) row_.cells += is_letter(last[0]) ? last[0] : '!';
  }

  void add_walled(std::string_view text) {
    // A label may stand before a first square that has no wall: `Row 1: . | Q | .`.
    const std::string_view start = trimmed(text.substr(0, text.find('|')));
    const std::string_view square = start.substr(start.find_last_of(" \t") + 1);
    if (square.size() < start.size() && !has_any(square, "0123456789:") &&
        cell_for(first_character(square).code) != 0) {
      text.remove_prefix(start.size() - square.size());
    }
    const std::size_t first = text.find('|');
    const std::size_t last = text.rfind('|');
    const auto is_outside = [](std::string_view part) {
      return part.empty() || has_any(part, "0123456789:") || label_value(part) != kNoLabel;
    };
    const bool has_left = is_outside(trimmed(text.substr(0, first)));
    const bool has_right = first < last && is_outside(trimmed(text.substr(last + 1)));
    row_.style = has_left && has_right ? '|' : '!';
    if (has_right) text = text.substr(0, last);
    if (has_left) text.remove_prefix(first + 1);
    contains(text, "|") ? add_fields(text, '|') : add_symbols(text);
  }

  void add(std::string_view line) {
    const std::string_view text = trimmed(line);
    if (contains(text, "|")) return add_walled(text);
    if (text.starts_with('[') && text.ends_with(']')) {
      return add_fields(text.substr(0, text.size() - 1), ']');
    }
    // A row that spells out no open square may leave them as empty fields.
    for (const char separator : {',', '\t', ';'}) {
      if (line.find(separator) == std::string_view::npos) continue;
      const bool is_starred =
          std::ranges::count(text, '*') + 1 >= std::ranges::count(line, separator) &&
          contains(text, "*") && line[0] != separator && !contains(line, std::string(2, separator));
      if (has_any(text, ".-_o") || contains(text, "·") || is_starred) {
        if (separator != '\t') add_fields(trimmed(text, ",; "), separator);
        if (separator == '\t') break;
      } else {
        add_fields(trimmed(line, " "), separator);
      }
      row_.style = ',';
      return;
    }
    add_labelled(text);
  }

  std::optional<DrawnRow> finish() {
    if (is_coloured_) return DrawnRow{std::move(row_.cells)};
    // One sign among others of one kind is a row, though we may not know the signs.
    const auto like_second = std::ranges::count(
        row_.cells, at(row_.cells, 1) == at(row_.cells, 2) ? at(row_.cells, 1) : row_.cells.back());
    if (is_row_ && row_.cells.size() >= 4 && like_second + 1 >= std::ssize(row_.cells) &&
        has_only(row_.cells, "@+!.*#-_") && row_.first_label == kNoLabel && row_.style != '|' &&
        unknown_ > 0)
      return std::move(row_);
    const std::string_view cells = row_.cells;
    const std::string_view squares = cells.substr(row_.first_label != kNoLabel ? 1 : 0);
    const bool has_symbol = !has_only(cells, "0123456789!");
    if (!is_row_ || !has_symbol || 3 * unknown_ > cells.size() - int{has_words_})
      return std::nullopt;
    // As in `Q1`, or `x = 1`.
    if (has_any(squares, "123456789") && (has_any(cells, "Q") || cells.size() == 2) &&
        row_.last_label == kNoLabel && row_.style != '|') {
      return std::nullopt;
    }
    return std::move(row_);
  }

 private:
  void add_cell(char32_t code) {
    if (code >= U'🟥' && code <= U'🟫') {
      is_coloured_ = true;
      row_.cells += static_cast<char>('A' + (code - U'🟥'));
      return;
    }
    char cell = cell_for(code);
    if (cell == 0) {
      // Two in succession are a word or a list.
      if (unknown_++ > 0 && code < 0x80 && !is_one_of(static_cast<char>(code), "@+") &&
          !is_one_of(row_.cells.back(), ".Q#ox*-_01 "))
        is_row_ = false;
      const bool is_ascii = code < 0x80;
      cell = is_ascii ? static_cast<char>(code) : '!';
      if (is_ascii && !is_letter(cell) && !is_digit(cell) && !is_one_of(cell, "@+"))
        is_row_ = false;
    }
    row_.cells += cell;
  }

  DrawnRow row_;
  std::size_t unknown_ = 0;
  bool is_row_ = true;
  bool has_words_ = false;
  bool is_coloured_ = false;
};

// Such as `0. 1. 0.` or `-1, 0, -1`, whose dots and dashes are not squares.
bool is_numbers(std::string_view line) {
  bool has_number = false;
  for (std::size_t i = 0; i < line.size();) {
    if (is_one_of(line[i], " \t,;|\"")) {
      ++i;
      continue;
    }
    const std::size_t start = i + int{line[i] == '-'};
    i = end_of(line, start, is_digit);
    if (i == start) return false;
    if (at(line, i) == '.') i = end_of(line, i + 1, is_digit);
    if (i < line.size() && !is_one_of(line[i], " \t,;|\"")) return false;
    has_number = true;
  }
  return has_number;
}

// Lines whose letters and punctuation only happen to be squares: `Row 1: 2`, `v -1 2 0`, `2-4-1-3`.
bool is_words_or_numbers(std::string_view line) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const bool is_word = is_letter(line[i - 1]) && is_letter(line[i]);
    if (is_word && (cell_for(line[i - 1]) == 0 || cell_for(line[i]) == 0)) return true;
  }
  if (is_letter(at(line, 0)) && cell_for(line[0]) == 0 && is_numbers(line.substr(1))) return true;
  return (contains(line, ":") && has_any(line, "0123456789")) ||
         (has_only(line, "0123456789- ") && std::ranges::count_if(line, is_digit) > 2 &&
          !contains(line, "- -"));
}

// Brackets belong to lists, unless each holds one square: `[ ][Q]`, or `[Q]` in a `pretty` row.
bool has_list(std::string_view line) {
  if (!has_any(line, "[]")) return false;
  const bool is_boxed = contains(line, "][") || contains(line, "] [") || contains(line, "|");
  return !is_boxed || contains(line, ",") || (has_any(line, "01") && !contains(line, "|")) ||
         contains(line, "[[") || contains(line, "[|") || contains(line, "|]");
}

}  // namespace

char cell_for(char32_t code) {
  static constexpr auto kAscii = [] {
    std::array<char, 0x80> cells = {};
    for (char32_t each = 0; each < cells.size(); ++each) cells[each] = find_cell(each);
    return cells;
  }();
  return code < kAscii.size() ? kAscii[code] : find_cell(code);
}

std::optional<DrawnRow> split_row(std::string_view line) {
  if (is_numbers(line)) {
    // Only empty fields can make these a picture.
    const bool has_gaps =
        has_any(line, "|") ? contains(line, "|  ") || contains(line, "| |") || contains(line, "||")
                           : contains(line, ",,") || contains(line, ";;") ||
                                 contains(line, "\t\t") || line.starts_with(',');
    if (!has_gaps || (!has_any(line, "|") && !has_only(line, "1,; \t\""))) return std::nullopt;
  }
  if (has_list(line) || has_any(line, "(){}=/") || contains(line, "e+") ||
      trimmed(line).ends_with(':'))
    return std::nullopt;
  if (trimmed(line, " ").empty()) return std::nullopt;
  if (!contains(line, "|") && is_words_or_numbers(trimmed(line))) return std::nullopt;
  Splitter splitter;
  splitter.add(line);
  return splitter.finish();
}

bool is_rule(std::string_view line) {
  if (std::ranges::any_of(line, [](char c) { return is_letter(c) || is_digit(c); })) return false;
  for (const std::string_view mark : {"─", "━", "═", "+-", "-+", "==", "~~~"}) {
    if (contains(line, mark)) return !contains(line, "♛") && !contains(line, "♕");
  }
  return contains(line, "|") && contains(line, "--") && has_only(line, "|-: ");
}

}  // namespace nqueens::formats
