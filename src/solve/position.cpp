#include "solve/position.hpp"

namespace nqueens::solving {

Position::Position(const Layout& layout)
    : layout_(&layout),
      open_(layout.square_count(), 1),
      tallies_(layout.line_count()),
      closed_(layout.square_count() + 1),
      forced_lines_(layout.required() + 1) {
  for (int line = 0; line < layout.line_count(); ++line) {
    if (line >= layout.required()) tallies_[line] = kSettled;
    for (const int square : layout.squares_on(line)) tallies_[line] += tally_of(square);
  }
}

bool Position::start() {
  for (int line = 0; line < layout_->required(); ++line) {
    if (choices(line) == 0) dead_end_ = line;
    if (choices(line) == 1) forced_lines_[forced_count_++] = line;
  }
  return make_forced_moves();
}

bool Position::place(int square) {
  put_queen(square);
  return make_forced_moves();
}

bool Position::exclude(int square) {
  open_[square] = 0;
  closed_[closed_count_++] = square;
  withdraw_closed_since(closed_count_ - 1);
  return make_forced_moves();
}

void Position::undo(Mark mark) {
  Tally* const tallies = tallies_.data();
  std::uint8_t* const open = open_.data();
  const Layout::Lines* const lines = layout_->lines().data();
  for (const int square : std::span(closed_).first(closed_count_).subspan(mark.closed)) {
    tallies[lines[square].row] += tally_of(square);
    tallies[lines[square].column] += tally_of(square);
    open[square] = 1;
  }
  for (const int queen : queens().subspan(mark.queens)) {
    tallies[lines[queen].row] -= kSettled;
    tallies[lines[queen].column] -= kSettled;
  }
  closed_count_ = mark.closed;
  queens_.resize(mark.queens);
  dead_end_ = kNone;
}

void Position::put_queen(int square) {
  const auto [row, column, falling, rising] = layout_->lines()[square];
  queens_.push_back(square);
  tallies_[row] += kSettled;
  tallies_[column] += kSettled;

  // Locals, because a store to a byte would make the compiler reload every member.
  std::uint8_t* const open = open_.data();
  int* const closed = closed_.data();
  const int first = closed_count_;
  int count = first;
  for (const int line : {row, column, falling, rising}) {
    for (const int attacked : layout_->squares_on(line)) {
      closed[count] = attacked;
      count += open[attacked];
      open[attacked] = 0;
    }
  }
  closed_count_ = count;
  withdraw_closed_since(first);
}

void Position::withdraw_closed_since(int first) {
  int forced_count = forced_count_;
  int dead_end = dead_end_;
  for (const int square : std::span(closed_).first(closed_count_).subspan(first)) {
    const Layout::Lines& lines = layout_->lines()[square];
    for (const int line : {lines.row, lines.column}) {
      const auto left = static_cast<std::uint32_t>(tallies_[line] -= tally_of(square));
      forced_lines_[forced_count] = line;
      forced_count += static_cast<int>(left == 1);
      dead_end = left == 0 ? line : dead_end;
    }
  }
  forced_count_ = forced_count;
  dead_end_ = dead_end;
}

bool Position::make_forced_moves() {
  for (int next = 0; next < forced_count_ && dead_end_ == kNone; ++next) {
    const int line = forced_lines_[next];
    if (choices(line) == 1) put_queen(static_cast<int>(tallies_[line] >> 32));
  }
  forced_count_ = 0;
  return dead_end_ == kNone;
}

}  // namespace nqueens::solving
