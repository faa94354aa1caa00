#include <utility>

#include <nqueens/read.hpp>

#include "formats/read/records.hpp"

namespace nqueens {

class BoardReader::State {
 public:
  State(Source source, std::string name, const ReadOptions& options)
      : records_(std::move(source), options, true), name_(std::move(name)) {}

  std::optional<Reading> next() {
    using formats::Record;
    while (std::optional<Record> record = records_.next()) {
      if (record->kind == Record::unreadable || record->kind == Record::fragment)
        throw error_for(record->note, name_);
      if (record->misshapen) throw error_for(*record->misshapen, name_);
      is_answered_ = is_answered_ || record->kind == Record::board || record->kind == Record::none;
      blocked_ = std::move(record->blocked);
      if (record->kind == Record::board) return std::move(record->reading);
    }
    if (!is_answered_) throw error_for(records_.nothing_found(), name_);
    return std::nullopt;
  }

  [[nodiscard]] std::span<const Square> blocked() const { return blocked_; }

 private:
  formats::RecordReader records_;
  std::string name_;
  std::vector<Square> blocked_;
  bool is_answered_ = false;
};

BoardReader::BoardReader(Source source, std::string name, const ReadOptions& options)
    : state_(std::make_unique<State>(std::move(source), std::move(name), options)) {}
BoardReader::~BoardReader() = default;

std::optional<Reading> BoardReader::next() { return state_->next(); }

std::span<const Square> BoardReader::blocked() const { return state_->blocked(); }

}  // namespace nqueens
