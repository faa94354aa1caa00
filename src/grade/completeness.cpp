#include "grade/completeness.hpp"

#include <algorithm>
#include <numeric>

#include <nqueens/error.hpp>
#include <nqueens/list.hpp>

#include "board/formatted.hpp"
#include "board/order.hpp"
#include "board/residual.hpp"
#include "board/wording.hpp"

namespace nqueens::grading {

CompletenessCheck::CompletenessCheck(Puzzle puzzle, int base, Language language)
    : puzzle_(std::move(puzzle)), base_(base), language_(language) {
  const std::vector<Square> given = in_reading_order(puzzle_.queens);
  for (int row = 0; row < puzzle_.size; ++row) {
    if (!std::ranges::binary_search(given, row, {}, &Square::row)) open_rows_.push_back(row);
    if (open_rows_.size() > kMaxOpenRows) {
      throw InputError(
          say(language, "checking for every solution has a limit of {} rows without a given queen",
              "检查是否列全时，没有给定皇后的行至多 {} 行", kMaxOpenRows));
    }
  }
}

void CompletenessCheck::add(Columns solution, std::int64_t line) {
  for (const int row : open_rows_) entries_.push_back(solution[row]);
  lines_.push_back(line);
}

Columns CompletenessCheck::entry(std::size_t index) const {
  return Columns(entries_).subspan(index * open_rows_.size(), open_rows_.size());
}

std::string CompletenessCheck::spell(Columns entry) const {
  std::vector<int> columns(puzzle_.size);
  for (const auto [row, column] : puzzle_.queens) columns[row] = column;
  for (std::size_t i = 0; i < entry.size(); ++i) columns[open_rows_[i]] = entry[i];
  std::string text;
  for (const int column : columns) text += formatted(" {}", column + base_);
  return text;
}

std::vector<std::string> CompletenessCheck::find_faults(const Control& control) const {
  std::vector<std::size_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [this](std::size_t a, std::size_t b) {
    return std::ranges::lexicographical_compare(entry(a), entry(b));
  });
  const auto are_same = [this](std::size_t a, std::size_t b) {
    return std::ranges::equal(entry(a), entry(b));
  };

  std::vector<std::string> faults;
  if (const auto twin = std::ranges::adjacent_find(order, are_same); twin != order.end()) {
    faults.push_back(say(language_, "the solution{} is repeated, on lines {} and {}",
                         "解{} 在第 {} 行和第 {} 行重复出现", spell(entry(twin[0])),
                         lines_[twin[0]], lines_[twin[1]]));
  }
  order.erase(std::unique(order.begin(), order.end(), are_same), order.end());

  auto next = order.begin();
  std::vector<int> wanted(open_rows_.size());
  const auto tick_off = [&](Columns board) {
    std::ranges::transform(open_rows_, wanted.begin(), [&](int row) { return board[row]; });
    if (next != order.end() && std::ranges::equal(wanted, entry(*next))) {
      ++next;
      return true;
    }
    faults.push_back(say(language_, "the solution{} is missing", "缺少解{}", spell(wanted)));
    return false;
  };
  list(puzzle_, tick_off, {.control = control});
  return faults;
}

}  // namespace nqueens::grading
