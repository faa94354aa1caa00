#include "grade/verdicts.hpp"

#include <utility>

#include <nqueens/check.hpp>
#include <nqueens/solve.hpp>

namespace nqueens::grading {

Verdict verdict_for(Verdict::Kind kind, const formats::Mistake& mistake) {
  return {.kind = kind,
          .reason = mistake.message,
          .line = mistake.at.line,
          .column = mistake.at.column,
          .setting = std::string(mistake.setting)};
}

std::string joined(const std::vector<std::string>& faults) {
  std::string text;
  for (const std::string& fault : faults) text.append(text.empty() ? "" : "; ").append(fault);
  return text;
}

Verdict judge_board(const formats::Record& record, const Puzzle& puzzle, int base) {
  const auto find = [&](const auto& board) { return find_faults(board, puzzle, {.base = base}); };
  const std::string reason =
      record.misshapen ? record.misshapen->message : joined(std::visit(find, record.reading.board));
  return {.kind = reason.empty() ? Verdict::Kind::valid : Verdict::Kind::invalid,
          .reason = reason,
          .line = record.note.at.line,
          .column = record.note.at.column,
          .size = record.size,
          .spelling = record.reading.spelling};
}

Verdict judge_none(const formats::Record& record, const Puzzle& puzzle, const Control& control) {
  const Outcome outcome = solve(puzzle, {.control = control}).outcome;
  if (control.stop.stop_requested()) throw Stopped();
  if (outcome == Outcome::impossible)
    return verdict_for(Verdict::Kind::valid, {record.note.at, "there is no solution"});
  if (outcome == Outcome::found)
    return verdict_for(Verdict::Kind::invalid,
                       {record.note.at, "it says that there is no solution, but there is one"});
  return verdict_for(
      Verdict::Kind::unreadable,
      {record.note.at, "it says that there is no solution, which is too hard to check"});
}

}  // namespace nqueens::grading
