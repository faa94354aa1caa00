// A picture is a table of rows. Its first few rows show which columns are labels and which lines
// are its frame, and the rest are then read one at a time, so that a huge one is never held whole.
#include "formats/read/grid.hpp"

#include <algorithm>
#include <cmath>

#include <nqueens/write.hpp>

#include "board/formatted.hpp"
#include "formats/read/cells.hpp"
#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

bool is_binary(const Item& item, int from = 0) {
  return item.kind == Item::numbers && item.count() >= from + 3 &&
         std::all_of(item.values.begin() + from, item.values.end(),
                     [](int value) { return value == 0 || value == 1; });
}

bool is_binary_word(const Item& item) {
  return item.kind == Item::numbers && item.count() == 1 && item.text.size() >= 3 &&
         has_only(item.text, "01");
}

// A row in which a queen may be any number.
bool is_sparse(const Item& item) {
  return item.kind == Item::numbers && item.count() >= 4 && 2 * item.extent.zeros > item.count();
}

bool is_row(const Item& item) {
  return !item.row.cells.empty() || is_binary(item, 1) || is_binary(item) || is_binary_word(item) ||
         is_sparse(item);
}

// Numbers become cells only once they are known to be in a picture.
const DrawnRow& row_of(Item& item) {
  if (!item.row.cells.empty()) return item.row;
  if (is_binary_word(item)) return item.row = {item.text};
  item.row = {.style = ' ', .first_label = item.values[0]};
  for (const int value : item.values)
    item.row.cells += value < 0 || value > 9 ? '!' : static_cast<char>('0' + value);
  return item.row;
}

// Such a row may be a frame, a banner or a spreadsheet's margin.
bool is_uniform(const DrawnRow& row) {
  return is_one_of(at(row.cells, 0), "-_*# ") && has_only(row.cells, row.cells.substr(0, 1));
}

bool is_gap(const Item& item) { return item.kind == Item::frame || item.kind == Item::blank; }

std::size_t past_gaps(Items& items, std::size_t ahead) {
  for (const std::size_t furthest = ahead + 8; ahead < furthest && is_gap(items.peek(ahead));)
    ++ahead;
  return ahead;
}

int count_rows(Items& items, std::size_t ahead, int most) {
  int rows = 0;
  while (rows < most && is_row(items.peek(ahead + rows))) ++rows;
  return rows;
}

// The size of a board whose rows all run on in one line, or 0.
int flat_size(std::string_view cells, const Context& context) {
  const auto size = static_cast<int>(std::lround(std::sqrt(cells.size())));
  if (size < 3 || size * size != std::ssize(cells) || context.size() == std::ssize(cells)) return 0;
  const auto queens = std::ranges::count_if(cells, [](char cell) { return is_one_of(cell, "Q1"); });
  return context.size() == size || (size > 3 && queens + 1 >= size && !context.is_puzzle) ? size
                                                                                          : 0;
}

class GridReader {
 public:
  GridReader(Items& items, const Context& context, int columns, int grid_above)
      : items_(items),
        context_(context),
        columns_(columns),
        grid_above_(grid_above),
        list_(items.peek().list),
        start_(items.peek().at) {}

  std::optional<ParsedBoard> read() {
    if (!skip_to_first_row()) return std::nullopt;
    const DrawnRow first = row_of(items_.peek());
    if (const int size = columns_ > 0 ? 0 : flat_size(first.cells, context_)) {
      items_.skip();
      Cells cells(context_, size);
      for (int row = 0; row < size; ++row)
        cells.add_row(std::string_view(first.cells).substr(row * size, size), start_);
      return cells.finish();
    }
    measure();
    if (size_ > kMaxGridSize)
      fail(in_both("this row is past the limit of N = {} for a grid",
                   "这一行超过了网格的上限 N = {}", kMaxGridSize));
    Cells cells(context_, size_);
    const bool is_in_sentence = !items_.peek().starts_line || !items_.peek().ends_line;
    read_rows(cells);
    const int rows = cells.rows();
    if (rows == 1 && size_ > 1 && first.first_label == kNoLabel && list_ == 0 &&
        !has_any(first.cells, "Q10") && (has_only(first.cells, ".") || !context_.is_puzzle)) {
      if (size_ != grid_above_ || is_in_sentence) return std::nullopt;
    }
    // A stray dot or question mark.
    if (size_ == 1 && has_only(first.cells, ".") && !context_.is_puzzle &&
        context_.size().value_or(context_.previous_size.value_or(1)) > 1)
      return std::nullopt;
    if (rows < size_ && list_ == 0) explain_early_end(rows, is_in_sentence);
    return cells.finish();
  }

 private:
  [[nodiscard]] bool is_own_row(const Item& item) const {
    // `q = [1, 1, 1, 1]` is not the first row under a rule.
    const bool is_assigned = item.kind == Item::numbers && !item.starts_line &&
                             item.label->link == '=' && item.at.line > start_.line &&
                             is_uniform(model_);
    return is_row(item) && item.list == list_ && !is_assigned;
  }

  // Whether a uniform row is not in the style of the picture.
  [[nodiscard]] bool is_frame(const DrawnRow& row) const {
    if (!is_uniform(row)) return false;
    if (row.style != model_.style || row.cells.size() != model_.cells.size()) return true;
    return is_one_of(row.cells[0], "-_") && !contains(model_.cells, row.cells.substr(0, 1)) &&
           has_any(model_.cells, kOpenCells);
  }

  bool skip_to_first_row() {
    model_ = row_of(items_.peek());
    if (!is_uniform(model_)) return true;
    const int width = static_cast<int>(model_.cells.size());
    // Empty boxes are never a frame.
    if (model_.cells[0] == ' ' && model_.style != ',' && width > 1) return true;
    int uniform = 0;
    while (uniform <= 2 * width && is_own_row(items_.peek(uniform)) &&
           is_uniform(row_of(items_.peek(uniform))))
      ++uniform;
    if (!is_own_row(items_.peek(uniform)) || uniform > 2 * width) {
      const bool has_title =
          items_.peek().label->at.line == start_.line - 1 && grid_above_ == 0 && start_.line > 2;
      const bool is_margin = model_.cells[0] == ' ' && context_.previous_size && !has_title;
      const bool is_whole =
          uniform >= width && !is_margin &&
          (context_.is_puzzle || (width > 1 && (model_.cells[0] != ' ' || has_title)));
      if (!is_whole) items_.skip(uniform);
      return is_whole;
    }
    model_ = row_of(items_.peek(uniform));
    while (is_frame(row_of(items_.peek()))) items_.skip();
    // Empty rows above a picture are told from its own only by there being too many.
    if (!is_one_of(row_of(items_.peek()).cells[0], " -") || !is_uniform(row_of(items_.peek())))
      return true;
    int height = 0;
    for (int row = 0; row < uniform + width && is_own_row(items_.peek(row)); ++row) {
      if (!is_uniform(row_of(items_.peek(row)))) height = row + 1;
    }
    for (; height > width && is_uniform(row_of(items_.peek())); --height) items_.skip();
    return true;
  }

  // Finds the labels and the width, from up to three rows, since any one of them may be short.
  void measure() {
    start_ = items_.peek().at;
    std::vector<const DrawnRow*> rows;
    const std::size_t wanted = std::min<std::size_t>(3, row_of(items_.peek()).cells.size());
    for (std::size_t ahead = 0;
         rows.size() < wanted && ahead < 16 && is_own_row(items_.peek(ahead));) {
      if (!is_frame(row_of(items_.peek(ahead)))) rows.push_back(&items_.peek(ahead).row);
      if (rows.size() < wanted) ahead = past_gaps(items_, ahead + 1);
    }
    const auto are_labels = [&](int DrawnRow::* label) {
      if (rows.size() < 2 || rows[0]->*label == kNoLabel || rows[1]->*label == kNoLabel)
        return false;
      const std::int64_t step = std::int64_t{rows[1]->*label} - rows[0]->*label;
      return std::abs(step) == 1 &&
             (rows.size() == 2 ? !has_only(rows[0]->cells, "01")
                               : rows[2]->*label == rows[1]->*label + step && rows[2]->*label >= 0);
    };
    skip_first_ =
        are_labels(&DrawnRow::first_label) || (columns_ > 0 && rows[0]->first_label != kNoLabel &&
                                               std::ssize(rows[0]->cells) == columns_ + 1);
    skip_last_ = are_labels(&DrawnRow::last_label);
    std::vector<int> widths;
    widths.reserve(rows.size());
    for (const DrawnRow* row : rows)
      widths.push_back(static_cast<int>(without_labels(*row).size()));
    std::ranges::sort(widths);
    size_ = widths[widths.size() / 2];
    if (context_.size() && std::ranges::count(widths, *context_.size()) > 0)
      size_ = *context_.size();
  }

  [[nodiscard]] std::string_view without_labels(const DrawnRow& row) const {
    std::string_view cells = row.cells;
    if (skip_first_) cells.remove_prefix(1);
    if (skip_last_ && !cells.empty()) cells.remove_suffix(1);
    return cells;
  }

  // A list is read to its end. Otherwise nothing past the last row is looked at.
  void read_rows(Cells& cells) {
    std::int64_t line = 0;
    int on_line = 0;
    while (cells.rows() < size_ || (list_ != 0 && size_ > 1)) {
      const std::size_t ahead = past_gaps(items_, 0);
      if (!is_own_row(items_.peek(ahead))) break;
      // A blank line is a slip, unless more rows follow it than this picture lacks.
      const int missing = size_ - cells.rows();
      if (ahead > 0 && items_.peek(ahead - 1).kind == Item::blank &&
          count_rows(items_, ahead, missing + 1) > missing)
        break;
      items_.skip(ahead);
      Item item = items_.take();
      const DrawnRow& row = row_of(item);
      if (is_frame(row)) continue;
      on_line = item.at.line == std::exchange(line, item.at.line) ? on_line + 1 : 1;
      if (on_line == 1 && is_beside_another_) fail(kSideBySide);
      is_beside_another_ = on_line > 1 && list_ == 0 && size_ >= 4 && on_line <= size_ / 2 &&
                           !item.goes_on && item.ends_line;
      if (is_one_of(row.style, "|!") && row.style != model_.style &&
          row.cells.size() != model_.cells.size()) {
        fail(Phrase{"it is unclear whether these rows have walls at their ends",
                    "看不出这些行的两端是不是边框"});
      }
      cells.add_row(without_labels(row), item.at);
    }
  }

  // Some pictures end early because they are not what they seemed.
  void explain_early_end(int rows, bool is_in_sentence) {
    const Item& next = items_.peek();
    if (next.kind == Item::problem ||
        (next.kind == Item::numbers && next.count() == size_ && 2 * next.extent.zeros >= size_)) {
      const Mistake mistake = {next.at, next.kind == Item::problem
                                            ? *next.message
                                            : Phrase{"this row has other numbers than 0 and 1",
                                                     "这一行有 0 和 1 以外的数"}};
      for (int row = rows;
           row < size_ && (is_row(items_.peek()) || items_.peek().kind == Item::problem ||
                           items_.peek().kind == Item::numbers);
           ++row)
        items_.skip();
      throw Mistake(mistake);
    }
    if (rows >= 4 && size_ >= 2 * rows && size_ % rows <= size_ / rows) fail(kSideBySide);
    if (rows == 1 && (is_in_sentence || size_ > 2))
      fail(Phrase{"this looks like one row of a grid, without the others",
                  "这像是网格的一行，却没有其余各行"});
  }

  [[noreturn]] void fail(Message message) {
    while (is_own_row(items_.peek()) || items_.peek().kind == Item::frame) items_.skip();
    throw Mistake{start_, std::move(message)};
  }

  static constexpr Phrase kSideBySide = {
      "these look like boards side by side: put each under the last",
      "这些像是并排的棋盘：请把它们上下排列"};

  Items& items_;
  const Context& context_;
  int columns_;
  int grid_above_;
  std::int64_t list_;
  Position start_;
  DrawnRow model_;  // The first row that cannot be a frame.
  int size_ = 0;
  bool skip_first_ = false;
  bool skip_last_ = false;
  bool is_beside_another_ = false;
};

}  // namespace

bool starts_grid(Items& items, std::size_t ahead, const Context& context) {
  Item& first = items.peek(ahead);
  if (first.kind != Item::numbers || !is_row(first)) return first.kind == Item::cells;
  if (is_binary(first) && first.values.size() <= 1U * kMaxGridSize * kMaxGridSize &&
      flat_size(row_of(first).cells, context) > 0)
    return true;
  const std::size_t second = past_gaps(items, ahead + 1);
  const Item& next = items.peek(second);
  if (!is_row(next) || next.list != first.list) return false;
  if (first.count() == 2)
    return next.count() == 2 && next.row.cells.size() == first.row.cells.size();
  // `100` over `101` is a list of columns.
  if (is_binary_word(first))
    return is_binary_word(next) && (first.text[0] == '0' || next.text[0] == '0');
  if (is_binary(first) && (is_binary(next) || (next.kind == Item::cells && !is_uniform(next.row))))
    return is_binary(next) || first.bracket == next.bracket;
  if (next.kind == Item::cells && is_uniform(next.row)) return false;
  if (is_binary(first, 1) && is_binary(next, 1)) return true;
  return count_rows(items, ahead, first.count()) == first.count();
}

bool starts_grid_of_width(Items& items, std::size_t ahead, int width, const Context& context) {
  const auto is_plain = [&] {
    return items.peek(ahead).kind == Item::cells && is_uniform(items.peek(ahead).row);
  };
  int plain = 0;
  for (; plain < width && is_plain(); ++plain) ahead = past_gaps(items, ahead + 1);
  if (plain == width) return context.is_puzzle;
  if (items.peek(ahead).kind != Item::cells) return width > 2 && starts_grid(items, ahead, context);
  const auto cells = std::ssize(items.peek(ahead).row.cells);
  return cells >= width - 1 && cells <= width + 2 &&
         is_row(items.peek(past_gaps(items, ahead + 1)));
}

std::optional<ParsedBoard> read_grid(Items& items, const Context& context, int columns,
                                     int grid_above) {
  return GridReader(items, context, columns, grid_above).read();
}

}  // namespace nqueens::formats
