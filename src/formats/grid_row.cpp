#include "formats/grid_row.hpp"

#include <algorithm>
#include <optional>

#include "formats/lines.hpp"
#include "formats/unicode.hpp"

namespace nqueens::formats {
namespace {

std::optional<Cell> cell_for(char32_t code) {
  const auto is_in = [code](std::u32string_view set) {
    return std::ranges::find(set, code) != set.end();
  };
  if (is_in(U".-_0·•∙□⬜░:?")) return Cell::open;
  if (is_in(U"Qq1♛♕●👑后")) return Cell::queen;
  if (is_in(U"#xX×✗■⬛█")) return Cell::blocked;
  if (is_in(U"oO○")) return Cell::ring;
  if (code == '*') return Cell::star;
  return std::nullopt;
}

// Each symbol is a square, but for the three that shade one square of a `pretty` board.
void add_symbols(std::string_view text, Row& row) {
  while (!text.empty() && row.stray.empty()) {
    std::size_t length = 1;
    if (text.front() == '.') {
      row.cells.push_back(Cell::open);
    } else if (text.starts_with(":::") || text.starts_with("░░░")) {
      row.cells.push_back(Cell::open);
      length = text.front() == ':' ? 3 : std::string_view("░░░").size();
    } else if (!is_one_of(text.front(), " \t,;\"'[]!")) {
      const Character next = first_character(text);
      length = std::max<std::size_t>(next.length, 1);
      const std::optional<Cell> cell = cell_for(next.code);
      row.cells.push_back(cell.value_or(Cell::open));
      if (!cell) row.stray = text.substr(0, length);
    }
    text.remove_prefix(length);
  }
}

// A field is one square, and open if it holds nothing but padding.
void add_fields(std::string_view text, std::string_view separator, Row& row) {
  while (row.stray.empty()) {
    const std::size_t end = text.find(separator);
    const std::string_view field = trimmed(text.substr(0, end), " \t_\"'[");
    const std::size_t before = row.cells.size();
    add_symbols(field, row);
    if (row.cells.size() == before) row.cells.push_back(Cell::open);
    if (row.cells.size() > before + 1 && row.stray.empty()) row.stray = field;
    if (end == std::string_view::npos) return;
    text.remove_prefix(end + separator.size());
  }
}

// In a row of zeros and ones, only a wall can set a label apart.
std::string_view without_labels(std::string_view text, Row& row) {
  const std::string_view inner = trimmed(text, " ");
  const std::string_view squares = trimmed(inner, "0123456789");
  const std::size_t digits = squares.data() - inner.data();
  if (squares.empty() || squares.size() == inner.size()) return text;
  const bool has_wall = contains(squares, "|") || contains(squares, "│");
  if (!has_wall && (has_any(squares, "01") || has_only(squares, " \t,;"))) return text;
  if (!has_wall && !has_any(squares, ".-_") && !contains(squares, "·")) return text;
  if (digits > 0 && !has_wall && !is_one_of(squares.front(), " \t:,;")) return text;
  const bool has_last_label = digits + squares.size() < inner.size();
  if (has_last_label && !has_wall && !is_blank(squares.back())) return text;
  row.has_label = true;
  return squares.substr(digits > 0 && squares.front() == ':' ? 1 : 0);
}

void add_walled(std::string_view text, std::string_view wall, Row& row) {
  const std::string_view inner = trimmed(text);
  const bool has_left = inner.starts_with(wall);
  if (has_left) text = inner.substr(wall.size());
  if (const std::string_view rest = trimmed(text); has_left && rest.ends_with(wall)) {
    text = text.substr(0, rest.data() - text.data() + rest.size() - wall.size());
  }
  if (contains(text, wall)) return add_fields(text, wall, row);
  add_symbols(text, row);
}

}  // namespace

Row split_row(std::string_view text, bool may_have_label) {
  Row row;
  if (may_have_label) text = without_labels(text, row);
  for (const std::string_view wall : {"|", "│", "┃", "║"}) {
    if (!contains(text, wall)) continue;
    add_walled(text, wall, row);
    return row;
  }
  if (const std::string_view inner = trimmed(text); contains(inner, "[ ]")) {
    add_fields(inner.substr(0, inner.size() - int{inner.ends_with(']')}), "]", row);
    return row;
  }
  add_symbols(text, row);
  // A row that spells out no open square may leave them as empty fields.
  if (!row.stray.empty() || has_any(row.cells, ".o")) return row;
  for (const std::string_view separator : {",", ";", "\t"}) {
    if (!contains(text, separator)) continue;
    Row fields = {.has_label = row.has_label};
    add_fields(text, separator, fields);
    if (fields.stray.empty()) return fields;
  }
  return row;
}

}  // namespace nqueens::formats
