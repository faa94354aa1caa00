#include <fmt/core.h>

#include <nqueens/check.hpp>

#include "formats/lines.hpp"
#include "formats/parsed_board.hpp"
#include "formats/tokens.hpp"

namespace nqueens::formats {
namespace {

// A list of numbers that gives each row's column, and may start with the size.
class Numbers {
 public:
  explicit Numbers(Context& context) : context_(context), start_(context.text.position()) {}

  [[nodiscard]] int count() const { return static_cast<int>(values_.size()); }
  [[nodiscard]] int largest() const { return extent_.largest; }

  void add(int value, Position where) {
    if (count() > kMaxSize) {
      context_.text.fail(where, fmt::format("this list is past the limit of N = {}", kMaxSize));
    }
    if (!values_.empty()) largest_after_first_ = std::max(largest_after_first_, value);
    values_.push_back(extent_.add(value, where));
  }

  void read() {
    const Position where = context_.text.position();
    add(read_number(context_.text), where);
  }

  ParsedBoard finish(std::string_view spelling, bool may_have_size = true) {
    const bool has_size = may_have_size && starts_with_size();
    if (has_size) {
      values_.erase(values_.begin());
      if (largest() == count()) extent_.largest = largest_after_first_;
    }
    const int base = context_.options.base ? *context_.options.base : detect_base();
    const bool has_empty_rows = base == 1 && extent_.zeros > 0;
    extent_.zeros = 0;
    extent_.require_on_board(context_.text, count(), base);

    ParsedBoard board = {.size = count(), .starts_with_size = has_size};
    board.spelling = fmt::format("{}{} from {}{}", has_size ? "the size, then " : "", spelling,
                                 base, has_empty_rows ? " with 0 for an empty row" : "");
    for (int& value : values_) value -= base;
    if (!has_empty_rows) board.columns = std::move(values_);
    for (int row = 0; has_empty_rows && row < board.size; ++row) {
      if (values_[row] >= 0) board.queens.push_back({row, values_[row]});
    }
    return board;
  }

 private:
  [[nodiscard]] bool starts_with_size() const {
    const int size = count() - 1;
    if (size < 1 || values_.front() != size || context_.size() == count()) return false;
    if (context_.size() == size) return true;
    if (largest() > size) return false;
    if (context_.previous_size == count() && !context_.previous_had_size) return false;
    if (extent_.zeros == 0 && context_.options.base != 0) return true;
    if (context_.heading == count()) return false;
    if (context_.options.base == 1 || extent_.zeros > 1 || largest_after_first_ == size) {
      return context_.options.base != 0;
    }
    if (context_.previous_size == size) return true;
    // From 0, the size looks just like a queen in the corner. That matters if it is the only fault.
    if (is_solution(1) && !is_solution(0)) {
      context_.text.fail(start_, fmt::format("{} may be the size or a column: give --size", size));
    }
    return false;
  }

  [[nodiscard]] bool is_solution(int first) const {
    const Solution board(std::vector(values_.begin() + first, values_.end()));
    return find_faults(board, {board.size()}, {.most_faults = 1}).empty();
  }

  [[nodiscard]] int detect_base() const {
    if (extent_.zeros != 1 || largest() == count()) return 1;
    if (context_.is_puzzle) {
      context_.text.fail(extent_.zero_at,
                         "0 may be the first column or an empty row: give --base 0 or --base 1");
    }
    return 0;
  }

  Context& context_;
  Position start_;
  std::vector<int> values_;
  Extent extent_;
  int largest_after_first_ = -1;
};

// Passes what follows a number, and says whether another is on the line.
bool has_more_on_line(Scanner& text) {
  if (text.peek() == ' ' && is_digit(text.peek(1))) {
    text.skip_plain(1);
    return true;
  }
  text.skip_any_of(" \t");
  const bool has_separator = is_one_of(text.peek(), ",;.");
  if (has_separator) text.skip();
  text.skip_any_of(" \t");
  const Position where = text.position();
  const bool has_empty_field = is_one_of(text.peek(), ",;");
  text.skip_any_of(" \t,;");
  if (skip_comment(text)) text.skip_any_of(" \t");
  if (text.at_line_end()) return false;
  if (has_empty_field) text.fail(where, "a number is missing here; 0 marks an empty row");
  return true;
}

void read_line(Scanner& text, Numbers& numbers) {
  do {
    text.skip_any_of(" \t");
    numbers.read();
  } while (has_more_on_line(text));
}

}  // namespace

ParsedBoard read_columns(Context& context) {
  Scanner& text = context.text;
  Numbers numbers(context);
  if (is_opening(text.peek())) {
    read_list(text, [&] { numbers.read(); });
    return numbers.finish("columns", false);
  }
  read_line(text, numbers);
  // A list goes on to the next line only if the size is known, and it is no board by itself.
  const int size = context.size().value_or(context.heading.value_or(0));
  if (numbers.largest() > numbers.count() && numbers.largest() <= size) {
    while (numbers.count() < size && count_numbers(peek_next_line(text)) > 0) {
      skip_space(text);
      read_line(text, numbers);
    }
  }
  return numbers.finish("columns");
}

ParsedBoard read_columns_down(Context& context) {
  Scanner& text = context.text;
  Numbers numbers(context);
  bool is_double_spaced = false;
  do {
    text.skip_any_of(" \t");
    numbers.read();
    if (has_more_on_line(text)) text.fail_expecting("one number a line");
    text.accept("\n");
    // A blank line ends the list, unless the list could not be a board without what follows.
    if (trimmed(peek_head(text)).empty()) {
      is_double_spaced = is_double_spaced || numbers.count() == 1;
      if (is_double_spaced || numbers.largest() > numbers.count()) skip_space(text);
    }
  } while (count_numbers(without_comment(peek_head(text))) == 1);
  return numbers.finish("columns");
}

ParsedBoard read_columns_together(Context& context) {
  Scanner& text = context.text;
  Numbers numbers(context);
  text.skip_any_of("\"'");
  for (; is_digit(text.peek()); text.skip()) numbers.add(text.peek() - '0', text.position());
  text.skip_any_of("\"',;");
  return numbers.finish("digits", false);
}

}  // namespace nqueens::formats
