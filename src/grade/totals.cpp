#include "grade/totals.hpp"

#include <utility>

#include <nqueens/count.hpp>

#include "board/order.hpp"
#include "board/wording.hpp"
#include "count/published.hpp"

namespace nqueens::grading {

using formats::Record;

void TotalCheck::add_board(int size) {
  ++boards_;
  ++boards_since_total_;
  last_size_ = size;
  if (stated_ && !stated_->record.size) stated_->record.size = size;
}

std::optional<Verdict> TotalCheck::add_total(const Record& record) {
  std::optional<Verdict> earlier = finish();
  const std::int64_t before = std::exchange(boards_since_total_, 0);
  const std::string& digits = record.note.message.english;
  if (boards_ > 0 && (digits == std::to_string(before) || digits == std::to_string(boards_)))
    return earlier;
  stated_ = {record, before};
  if (!record.size && before > 0) stated_->record.size = last_size_;
  return earlier;
}

std::optional<bool> TotalCheck::counts_solutions(Count total, int size) {
  constexpr int kQuickToCount = 16;
  const Puzzle& puzzle = puzzle_for_(size);
  if (puzzle.is_empty() && size > 0) {
    const std::optional<bool> is_all = counting::is_published(counting::Sequence::all, size, total);
    if (is_all)
      return *is_all || counting::is_published(counting::Sequence::unique, size, total) == true;
  }
  if (size - std::ssize(in_reading_order(puzzle.queens)) > kQuickToCount) return std::nullopt;
  if (!counted_.contains(size)) counted_[size] = count(puzzle, {.control = options_.control});
  return counted_[size] == total;
}

std::optional<Verdict> TotalCheck::finish() {
  if (!stated_) return std::nullopt;
  const auto [record, before] = *std::exchange(stated_, std::nullopt);
  const std::string& digits = record.note.message.english;
  const bool is_number =
      digits.size() < 39 && digits.find_first_not_of("0123456789") == std::string::npos;
  const Count total = is_number ? parse_number(digits) : ~Count{0};
  if (boards_since_total_ > 0 && total == static_cast<Count>(boards_since_total_))
    return std::nullopt;
  const std::optional<int> size = record.size       ? record.size
                                  : options_.puzzle ? options_.puzzle->size
                                                    : last_size_;
  const std::optional<bool> is_right = size ? counts_solutions(total, *size) : std::nullopt;
  if (is_right == true) return std::nullopt;

  const std::int64_t boards = before > 0 ? before : boards_since_total_;
  const Language language = options_.language;
  const formats::Position at = record.note.at;
  if (record.kind == Record::heading) {
    return verdict_at(
        at, Verdict::Kind::unreadable,
        say(language, "this number is neither the size of a board nor the number of boards",
            "这个数既不是棋盘的大小，也不是棋盘的个数"));
  }
  const std::string listed =
      say(language, "the stated total is {}, but {} {} here", "给出的总数是 {}，但这里有 {} 个棋盘",
          digits, boards, boards == 1 ? "board is" : "boards are");
  if (!is_right) {
    return verdict_at(at, Verdict::Kind::unreadable,
                      listed + say(language, ", and the solutions are too many to count now",
                                   "，而解太多，现在数不完"));
  }
  return verdict_at(at, Verdict::Kind::invalid,
                    listed + say(language, ", and it is not the number of solutions either",
                                 "，它也不是解的总数"));
}

}  // namespace nqueens::grading
