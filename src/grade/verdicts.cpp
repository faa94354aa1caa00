#include "grade/verdicts.hpp"

#include <utility>

#include <nqueens/check.hpp>
#include <nqueens/solve.hpp>

#include "board/order.hpp"
#include "board/wording.hpp"

namespace nqueens::grading {

Verdict verdict_at(formats::Position at, Verdict::Kind kind, std::string reason) {
  return {kind, std::move(reason), at.line, at.column};
}

Verdict verdict_for(Verdict::Kind kind, const formats::Mistake& mistake, Language language) {
  Verdict verdict = verdict_at(mistake.at, kind, mistake.message.in(language));
  verdict.setting = mistake.setting;
  return verdict;
}

std::vector<Square> queens_of(const Reading& reading) {
  const auto* columns = std::get_if<Solution>(&reading.board);
  if (columns == nullptr) return in_reading_order(std::get<Board>(reading.board).queens);
  std::vector<Square> queens(columns->size());
  for (int row = 0; row < columns->size(); ++row) queens[row] = {row, (*columns)[row]};
  return queens;
}

std::string joined(const std::vector<std::string>& faults, Language language) {
  const std::string_view between = Phrase{"; ", "；"}.in(language);
  std::string text;
  for (const std::string& fault : faults) text.append(text.empty() ? "" : between).append(fault);
  return text;
}

Verdict judge_board(const formats::Record& record, const Puzzle& puzzle,
                    const GradeOptions& options) {
  const int base = options.base.value_or(1);
  const Language language = options.language;
  const auto find = [&](const auto& board) {
    return find_faults(board, puzzle, {.base = base, .language = language});
  };
  const std::string reason = record.misshapen
                                 ? record.misshapen->message.in(language)
                                 : joined(std::visit(find, record.reading.board), language);
  if (options.on_wrong_board && !reason.empty() && !record.misshapen &&
      record.size == puzzle.size) {
    options.on_wrong_board({{puzzle.size, queens_of(record.reading)}, puzzle, base});
  }
  return {.kind = reason.empty() ? Verdict::Kind::valid : Verdict::Kind::invalid,
          .reason = reason,
          .line = record.note.at.line,
          .column = record.note.at.column,
          .size = record.size,
          .spelling = record.reading.spelling};
}

Verdict judge_none(const formats::Record& record, const Puzzle& puzzle,
                   const GradeOptions& options) {
  const Outcome outcome = solve(puzzle, {.control = options.control}).outcome;
  if (options.control.stop.stop_requested()) throw Stopped();
  const auto verdict = [&](Verdict::Kind kind, Phrase reason) {
    return verdict_at(record.note.at, kind, std::string(reason.in(options.language)));
  };
  if (outcome == Outcome::impossible) {
    return verdict(Verdict::Kind::valid, {"there is no solution", "确实无解"});
  }
  if (outcome == Outcome::found) {
    return verdict(Verdict::Kind::invalid,
                   {"it says that there is no solution, but there is one", "声称无解，其实有解"});
  }
  return verdict(
      Verdict::Kind::unreadable,
      {"it says that there is no solution, which is too hard to check", "声称无解，但这太难验证"});
}

}  // namespace nqueens::grading
