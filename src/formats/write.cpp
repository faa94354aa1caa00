
#include <algorithm>
#include <string>

#include <nqueens/error.hpp>
#include <nqueens/write.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "board/validate.hpp"
#include "formats/decimal.hpp"
#include "formats/text_buffer.hpp"

namespace nqueens {
namespace {

using formats::kLongestNumber;
using formats::put_decimal;
using formats::TextBuffer;

// Each of these puts one row, followed by a separator. `put` with a column is the fast path, for
// a row with one queen, and needs `room()` bytes.

class GridRow {
 public:
  GridRow() = default;
  GridRow(Format format, int size)
      : indent_(format == Format::json ? 1 : 0), pitch_(format == Format::grid ? 2 : 1) {
    for (int column = 0; column < size; ++column) blank_ += pitch_ == 2 && column > 0 ? " ." : ".";
    blank_ = format == Format::json ? '"' + blank_ + "\"," : blank_ + '\n';
    length_ = blank_.size();
    blank_.resize(length_ + TextBuffer::kSlack);
  }

  [[nodiscard]] std::size_t room() const { return length_; }

  char* put(char* __restrict out, Columns queens) const {
    for (std::size_t done = 0; done < length_; done += TextBuffer::kSlack) {
      std::memcpy(out + done, blank_.data() + done, TextBuffer::kSlack);
    }
    for (const int column : queens) out[indent_ + pitch_ * column] = 'Q';
    return out + length_;
  }

  char* put(char* out, int column) const { return put(out, Columns(&column, 1)); }

  // In a row that was put at `out`.
  void block(char* out, int column) const { out[indent_ + pitch_ * column] = '#'; }

 private:
  int indent_ = 0;
  int pitch_ = 1;
  std::string blank_;
  std::size_t length_ = 0;
};

struct LineRow {
  int base;

  static std::size_t room() { return kLongestNumber; }

  char* put(char* out, int column) const {
    out = put_decimal(out, column + base);
    *out++ = ' ';
    return out;
  }
};

struct FenRow {
  int size;

  static std::size_t room() { return 2 * kLongestNumber; }

  static char* put_gap(char* out, int squares, char next) {
    if (squares > 0) out = put_decimal(out, squares);
    *out++ = next;
    return out;
  }

  char* put(char* out, int column) const {
    return put_gap(put_gap(out, column, 'Q'), size - column - 1, '/');
  }
};

// Calls `visit` with the ascending columns of the queens in each row, from the top.
template <typename Visit>
void for_each_row(const Board& board, Visit visit) {
  const std::vector<Square> queens = in_reading_order(board.queens);
  std::vector<int> columns;
  auto next = queens.begin();
  for (int row = 0; row < board.size; ++row) {
    columns.clear();
    for (; next != queens.end() && next->row == row; ++next) columns.push_back(next->column);
    visit(Columns(columns));
  }
}

std::vector<int> columns_of(const Board& board, int base) {
  std::vector<int> columns;
  for_each_row(board, [&](Columns queens) {
    if (queens.size() != 1) {
      throw InputError(formatted("the line format needs one queen in each row, and row {} has {}",
                                 columns.size() + base, queens.size()));
    }
    columns.push_back(queens.front());
  });
  return columns;
}

// Text must not lose a blocked square, or it would be another puzzle.
void require_can_block(Format format, const Board& board, std::span<const Square> sorted_blocked) {
  if (sorted_blocked.empty()) return;
  if (format == Format::line || format == Format::fen) {
    throw InputError("line and fen cannot show blocked squares; the other formats can");
  }
  for (const Square queen : board.queens) {
    if (!std::ranges::binary_search(sorted_blocked, queen)) continue;
    throw InputError("a grid cannot show a queen on a blocked square");
  }
}

[[noreturn]] void refuse_column(int column, int size) {
  throw InputError(formatted("column {} (from 0) is off a board of size {}", column, size));
}

}  // namespace

void require_writable(Format format, int size) {
  validate(Board{size});
  if (format == Format::line || format == Format::fen || size <= kMaxGridSize) return;
  throw InputError(formatted(
      "N = {} is past the limit of {} for grid, compact and json; line and fen take any size", size,
      kMaxGridSize));
}

class BoardWriter::State {
 public:
  State(Sink sink, const WriteOptions& options)
      : text_(std::move(sink)), format_(options.format), base_(options.base) {
    validate_base(base_);
  }

  template <typename Rows>
  void write_columns(const Rows& columns) {
    begin_board(static_cast<int>(std::min<std::size_t>(columns.size(), kMaxSize + 1)));
    if (format_ == Format::line) {
      put_rows(columns, LineRow{base_});
    } else if (format_ == Format::fen) {
      put_rows(columns, FenRow{size_});
    } else {
      put_rows(columns, grid_row_);
    }
    end_board();
  }

  void write(const Board& board, std::span<const Square> squares = {}) {
    const auto blocked = in_reading_order(std::vector(squares.begin(), squares.end()));
    validate(board);
    validate(Puzzle{.size = board.size, .blocked = blocked});
    require_can_block(format_, board, blocked);
    if (format_ == Format::line) return write_columns(columns_of(board, base_));
    begin_board(board.size);
    auto next = blocked.begin();
    for_each_row(board, [&, row = 0](Columns queens) mutable {
      if (format_ == Format::fen) return put_fen_row(queens);
      char* const out = text_.room_for(grid_row_.room());
      text_.keep(grid_row_.put(out, queens));
      for (; next != blocked.end() && next->row == row; ++next) grid_row_.block(out, next->column);
      ++row;
    });
    end_board();
  }

  void flush() { text_.flush(); }

  void finish() {
    if (format_ == Format::json) {
      text_.append(has_boards_ ? "]\n" : "[]\n");
    } else if (!has_boards_) {
      text_.append("None\n");
    }
    text_.flush();
  }

 private:
  [[nodiscard]] bool is_one_a_line() const {
    return format_ == Format::line || format_ == Format::fen;
  }

  void begin_board(int size) {
    if (!has_boards_ || size != size_) {
      require_writable(format_, size);
      size_ = size;
      if (!is_one_a_line()) grid_row_ = GridRow(format_, size);
    }
    if (format_ == Format::json) {
      text_.append(has_boards_ ? ",[" : "[[");
    } else if (has_boards_ && !is_one_a_line()) {
      text_.append("\n");
    }
    has_boards_ = true;
  }

  void end_board() {
    if (size_ == 0) text_.append(" ");
    text_.replace_last(format_ == Format::json ? ']' : '\n');
  }

  // Room is claimed for many rows at once, which leaves the inner loop nothing else to do.
  template <typename Rows, typename Row>
  void put_rows(const Rows& columns, const Row& writer) {
    const int size = size_;
    const int batch = writer.room() <= 128 ? 64 : 1;
    for (int row = 0; row < size;) {
      char* out = text_.room_for(batch * writer.room());
      for (const int end = std::min(size, row + batch); row < end; ++row) {
        const int column = columns[row];
        if (column < 0 || column >= size) refuse_column(column, size);
        out = writer.put(out, column);
      }
      text_.keep(out);
    }
  }

  void put_fen_row(Columns queens) {
    int done = 0;
    for (const int column : queens) {
      text_.keep(FenRow::put_gap(text_.room_for(kLongestNumber), column - done, 'Q'));
      done = column + 1;
    }
    text_.keep(FenRow::put_gap(text_.room_for(kLongestNumber), size_ - done, '/'));
  }

  TextBuffer text_;
  Format format_;
  int base_;
  bool has_boards_ = false;
  int size_ = 0;
  GridRow grid_row_;
};

BoardWriter::BoardWriter(Sink sink, const WriteOptions& options)
    : state_(std::make_unique<State>(std::move(sink), options)) {}
BoardWriter::~BoardWriter() = default;

void BoardWriter::write(Columns columns) { state_->write_columns(columns); }
void BoardWriter::write(const Solution& solution) { state_->write_columns(solution); }
void BoardWriter::write(const Board& board, std::span<const Square> blocked) {
  state_->write(board, blocked);
}
void BoardWriter::flush() { state_->flush(); }
void BoardWriter::finish() { state_->finish(); }

}  // namespace nqueens
