
#include <utility>

#include "board/formatted.hpp"
#include "judge/expected.hpp"

namespace nqueens::judging {
namespace {

class BoardPrinter {
 public:
  BoardPrinter(const Layout& layout, int size, formats::TextBuffer& out)
      : layout_(layout), size_(size), out_(out) {
    for (int column = 0; column < size && !layout.squares.empty(); ++column) {
      if (column > 0) empty_row_ += layout.between_squares;
      empty_row_ += layout.squares[0];
    }
  }

  template <typename Places>
  void print(const Places& sequence) {
    if (!layout_.before.empty()) out_ << layout_.heading(++printed_);
    if (layout_.by_columns && !layout_.squares.empty()) {
      Sequence columns(size_);
      for (int column = 0; column < size_; ++column) columns[sequence[column]] = column;
      print_rows(columns);
    } else {
      print_rows(sequence);
    }
    out_ << layout_.after;
  }

 private:
  template <typename Places>
  void print_rows(const Places& columns) {
    for (int row = 0; row < size_; ++row) {
      if (row > 0) out_ << layout_.between_rows;
      if (layout_.squares.empty()) {
        out_ << fmt::format_int(columns[row] + 1).c_str();
        continue;
      }
      char* const start = out_.room_for(empty_row_.size());
      out_.append(empty_row_);
      start[columns[row] * (1 + layout_.between_squares.size())] = layout_.squares[1];
    }
  }

  const Layout& layout_;
  int size_;
  formats::TextBuffer& out_;
  std::string empty_row_;
  std::uint64_t printed_ = 0;
};

void write_list(const BoardList& boards, formats::TextBuffer& out, const Control& control) {
  BoardPrinter printer(boards.layout, boards.puzzle.size, out);
  bool is_first = true;
  const auto print = [&](Columns sequence) {
    if (!std::exchange(is_first, false)) out << boards.between_boards;
    printer.print(sequence);
    return true;
  };
  if (boards.chosen) {
    for (const Sequence& sequence : *boards.chosen) print(sequence);
  } else {
    boards.visit(print, control);
  }
  if (is_first) out << boards.if_none;
}

}  // namespace

std::string Layout::heading(std::uint64_t number) const {
  return formatted(fmt::runtime(before), number);
}

Square Layout::oriented(Square square) const {
  return by_columns ? Square{square.column, square.row} : square;
}

Puzzle Layout::oriented(Puzzle puzzle) const {
  for (auto* listed : {&puzzle.queens, &puzzle.blocked}) {
    for (Square& square : *listed) square = oriented(square);
  }
  return puzzle;
}

std::string spelt(Columns sequence) {
  std::string text;
  for (const int place : sequence) text += formatted("{}{}", text.empty() ? "" : " ", place + 1);
  return text;
}

void BoardList::visit(const BoardVisitor& visitor, const Control& control) const {
  std::uint64_t left = limit;
  list(layout.oriented(puzzle), [&](Columns sequence) { return visitor(sequence) && --left > 0; },
       {.skip = skip, .control = control});
}

void write(const Case& one, formats::TextBuffer& out, const Control& control) {
  for (const Item& item : one.items) {
    if (const auto* text = std::get_if<Text>(&item)) {
      out << text->text;
    } else if (const auto* boards = std::get_if<BoardList>(&item)) {
      write_list(*boards, out, control);
    } else if (const auto* any = std::get_if<AnyBoard>(&item)) {
      BoardPrinter(any->layout, any->puzzle.size, out).print(any->solution);
    } else {
      out << std::get<Value>(item).text;
    }
  }
}

}  // namespace nqueens::judging
