#include <utility>

#include <nqueens/read.hpp>

#include "formats/read/puzzle_lines.hpp"
#include "formats/read/records.hpp"

namespace nqueens {

class BoardReader::State {
 public:
  State(Source source, std::string name, const ReadOptions& options)
      : puzzles_(std::move(source)),
        name_(std::move(name)),
        options_(formats::validated(options)) {}

  std::optional<Reading> next() {
    if (!std::exchange(has_begun_, true)) {
      if (auto text = puzzles_.decline()) records_.emplace(std::move(*text), options_, true);
    }
    return records_ ? next_board() : next_puzzle();
  }

  [[nodiscard]] std::span<const Square> blocked() const { return blocked_; }

 private:
  std::optional<Reading> next_board() {
    using formats::Record;
    while (std::optional<Record> record = records_->next()) {
      if (record->kind == Record::unreadable || record->kind == Record::fragment)
        throw error_for(record->note, name_);
      if (record->misshapen) throw error_for(*record->misshapen, name_);
      is_answered_ = is_answered_ || record->kind == Record::board || record->kind == Record::none;
      blocked_ = std::move(record->blocked);
      if (record->kind == Record::board) return std::move(record->reading);
    }
    if (!is_answered_) throw error_for(records_->nothing_found(), name_);
    return std::nullopt;
  }

  std::optional<Reading> next_puzzle() {
    auto found = puzzles_.next(name_, options_);
    if (!found) return std::nullopt;
    auto& [puzzle, line] = *found;
    blocked_ = std::move(puzzle.blocked);
    return Reading{Board{puzzle.size, std::move(puzzle.queens)}, "a JSON puzzle", line};
  }

  formats::PuzzleLines puzzles_;
  std::optional<formats::RecordReader> records_;
  std::string name_;
  ReadOptions options_;
  std::vector<Square> blocked_;
  bool has_begun_ = false;
  bool is_answered_ = false;
};

BoardReader::BoardReader(Source source, std::string name, const ReadOptions& options)
    : state_(std::make_unique<State>(std::move(source), std::move(name), options)) {}
BoardReader::~BoardReader() = default;

std::optional<Reading> BoardReader::next() { return state_->next(); }

std::span<const Square> BoardReader::blocked() const { return state_->blocked(); }

}  // namespace nqueens
