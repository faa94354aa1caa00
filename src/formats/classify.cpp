#include "formats/classify.hpp"

#include <algorithm>

#include "formats/grid_row.hpp"
#include "formats/lines.hpp"
#include "formats/model.hpp"
#include "formats/tokens.hpp"

namespace nqueens::formats {
namespace {

// The text inside the bracket that comes next, on however many lines, up to any other bracket.
struct Group {
  std::string inside;
  bool is_closed = false;
};

Group peek_group(Scanner& text) {
  Group group;
  for (std::size_t ahead = 1; ahead < 16 * kHeadLength && group.inside.size() < kHeadLength;) {
    const int c = text.peek(ahead++);
    group.is_closed = is_closing(c);
    if (group.is_closed || is_opening(c) || c == Scanner::kEnd || is_one_of(c, "%$")) break;
    if (!is_one_of(c, " \t\n")) {
      group.inside += static_cast<char>(c);
    } else if (!group.inside.empty() && group.inside.back() != ' ') {
      group.inside += ' ';
    }
  }
  group.inside = trimmed(without_comment(group.inside));
  return group;
}

// The string that `line` starts with, without its quotes.
std::string_view first_string(std::string_view line) {
  return line.substr(1, line.find(line.front(), 1) - 1);
}

// Java prints a list of strings without quotes: `[.Q.., ...Q]`.
bool starts_with_bare_row(std::string_view line) {
  const std::string_view item = line.substr(0, line.find_first_of(",]"));
  return item.size() > 1 && has_only(item, ".Q");
}

Kind classify_numbers_in_brackets(Context& context, std::string_view line, const Group& group) {
  const int count = count_numbers(group.inside);
  if (count == 2 && group.is_closed) {
    const bool is_alone = line.find_first_of("[({", 1) == std::string_view::npos &&
                          !context.is_in_list() && line.front() != '(' && !context.is_puzzle;
    return is_alone && !is_opening(peek_next_line(context.text).c_str()[0]) ? Kind::columns
                                                                            : Kind::pairs;
  }
  if (count < 3 || !is_binary(group.inside) || contains(group.inside, "10")) return Kind::columns;
  if (context.is_in_list()) return Kind::listed_grid;
  return is_binary(peek_next_line(context.text)) ? Kind::listed_grid : Kind::columns;
}

Kind classify_brackets(Context& context, std::string_view line) {
  if (contains(line, "[ ]") && line.size() > 3 && is_row(line) && !has_any(line, ",")) {
    return Kind::grid;
  }
  const Group group = peek_group(context.text);
  const std::string_view inside = group.inside;
  if (inside.empty()) return group.is_closed ? Kind::empty_list : Kind::opening;
  if (assignment_at(inside) || starts_with_fen(inside)) return Kind::opening;
  if (is_quote(inside.front())) {
    const std::string_view item = first_string(inside);
    const bool is_only_item = item.size() + 2 >= inside.size();
    if (count_numbers(item) != 1 || (item.size() > 2 && is_binary(item))) {
      return split_row(item).cells.size() > 1 || is_only_item || starts_with_chess_square(item)
                 ? Kind::opening
                 : Kind::listed_grid;
    }
  } else if (starts_with_chess_square(inside) || starts_with_fact(line.substr(1)) ||
             starts_with_bare_row(inside)) {
    return Kind::opening;
  } else if (!is_digit(inside.front()) && is_row(inside)) {
    return Kind::listed_grid;
  } else if (has_word(inside) && !is_digit(inside.front()) && context.open_brackets.empty()) {
    return Kind::title;
  }
  return classify_numbers_in_brackets(context, line, group);
}

// Zeros and ones are a grid if the next line has them too. `100` over `101` is a list.
bool starts_binary_grid(Scanner& text, std::string_view line, int count) {
  if (!is_binary(line) || count == 2 || (count == 1 && line.size() < 3)) return false;
  const std::string next = peek_next_line(text);
  if (count > 1) return is_binary(next) && count_numbers(next) > 1;
  if (has_any(line, ",;")) return has_only(next, "01,; ") && has_any(next, ",;");
  return is_binary(next) && next.size() >= 3 && count_numbers(next) == 1 &&
         (line.front() == '0' || next.front() == '0');
}

bool is_column_labels(Scanner& text, std::string_view line) {
  if (line.size() >= kHeadLength / 2) line = line.substr(0, line.rfind(' '));
  if (!is_rising(line)) return false;
  const std::string next = peek_next_line(text);
  if (is_rule(next)) return has_any(next, "+") || !has_only(next, "=`~");
  const Row row = split_row(next);
  return row.has_label && row.stray.empty() && count_numbers(line) != 1;
}

Kind classify_numbers(Context& context, std::string_view line, int count) {
  if (starts_binary_grid(context.text, line, count)) return Kind::grid;
  if (count == 1) return Kind::lone_number;
  if (starts_with_bare_pairs(line)) return Kind::pairs;
  if (count > 2) return Kind::columns;
  if (context.is_puzzle) return Kind::pairs;
  return count_numbers(peek_next_line(context.text)) == 2 ? Kind::pairs : Kind::columns;
}

bool starts_board(std::string_view line) {
  if (line.empty()) return false;
  if (is_opening(line.front())) return !has_word(line);
  return count_numbers(line) > 1 || (count_numbers(line) == 1 && line.size() > 5) ||
         (starts_with_fen(line) && has_any(line, "Qq")) || starts_with_fact(line) ||
         (starts_with_chess_square(line) && !has_word(line) && line.size() > 4);
}

Kind classify_words(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon != std::string_view::npos && starts_board(trimmed(line.substr(colon + 1)))) {
    return Kind::label;
  }
  const std::string words = lower_case(trimmed(line, "=.!\"' "));
  if (words == "none" || words == "unsatisfiable" || words.starts_with("no solution")) {
    return Kind::no_solution;
  }
  // A list with a slip in it must not pass for a title.
  const bool starts_as_list =
      longest_run_of_numbers(line.substr(0, line.find_first_not_of("0123456789 ,"))) > 1;
  return starts_as_list || longest_run_of_numbers(line) >= 4 ? Kind::columns : Kind::title;
}

// `1: 2 4 1 3`, `#1: 2 4 1 3`, `1) 2 4 1 3` or `1. 2 4 1 3`.
bool starts_with_serial_number(std::string_view line) {
  if (line.starts_with('#')) line.remove_prefix(1);
  const std::size_t end = line.find_first_not_of("0123456789");
  return end > 0 && end < line.size() && is_one_of(line[end], ":).") &&
         line.substr(end + 1).starts_with(' ') && starts_board(trimmed(line.substr(end + 1)));
}

bool is_filler(Context& context, std::string_view line) {
  Scanner& text = context.text;
  if (line.size() >= 3 && (has_only(line, "#") || has_only(line, "*"))) {  // A banner, or a row.
    const Row next = split_row(peek_next_line(text));
    return !next.stray.empty() || next.cells.size() != line.size();
  }
  if (line.starts_with('#')) {
    if (line == "#") return !context.is_puzzle || !peek_next_line(text).empty();
    return !is_row(line) || count_numbers(line.substr(1)) == 1;
  }
  if (is_dashes(line)) {
    const std::string next = peek_next_line(text);
    return next.size() != line.size() || !has_only(next, std::string("QqXx#*") + line.front());
  }
  return line.empty() || is_file_letters(line) || is_column_labels(text, line) ||
         (is_rule(line) && !has_word(trimmed(line, "`abcdefghijklmnopqrstuvwxyz")));
}

}  // namespace

Kind classify(Context& context) {
  const std::string head(peek_head(context.text));
  if (const auto assignment = assignment_at(trimmed(head))) {
    if (!assignment->may_be_title || Model::knows(assignment->name)) return Kind::assignment;
    if (context.is_puzzle && classify_words(trimmed(head)) == Kind::label) return Kind::assignment;
  }
  const std::string_view line = trimmed(without_comment(head));
  if (!line.empty() && is_opening(line.front())) return classify_brackets(context, line);
  if (!line.empty() && is_quote(line.front()) && context.is_in_list()) {
    if (starts_with_fen(line)) return Kind::fen;
    return starts_with_chess_square(line) && !is_row(first_string(line)) ? Kind::chess_squares
                                                                         : Kind::listed_grid;
  }
  if (context.is_in_list() && starts_with_bare_row(line)) return Kind::listed_grid;
  if (starts_with_serial_number(line)) return Kind::label;
  if (is_filler(context, line)) return Kind::filler;
  if (const int count = count_numbers(line); count > 0 && !is_one_of(line.front(), ",;")) {
    return classify_numbers(context, line, count);
  }
  if (starts_with_fact(line)) return Kind::facts;
  if (starts_with_fen(line)) return Kind::fen;
  if (has_word(line) && (line.front() != 'Q' || !starts_with_chess_square(line))) {
    return classify_words(line);
  }
  if (starts_with_chess_square(line) && (!is_row(line) || line.size() == 2)) {
    return Kind::chess_squares;
  }
  if (is_row(line) || has_only(line, ",;\"")) return Kind::grid;
  // It is wrong as either, so pick the reader that will best say why.
  const auto digits = std::ranges::count_if(line, is_digit);
  const auto symbols = std::ranges::count_if(line, [](char c) { return is_one_of(c, ".Qq|#_"); });
  return digits > symbols ? Kind::columns : Kind::grid;
}

}  // namespace nqueens::formats
