#include <utility>

#include <nqueens/grade.hpp>

#include "board/validate.hpp"
#include "board/wording.hpp"
#include "grade/verdicts.hpp"

namespace nqueens::grading {
namespace {

using formats::Record;

// The text within the last `<answer>` or `\boxed{}`, or nothing.
std::string_view enclosed_answer(std::string_view text) {
  constexpr std::string_view kTag = "<answer>";
  constexpr std::string_view kBox = "\\boxed{";
  if (const std::size_t tag = text.rfind(kTag); tag != std::string_view::npos) {
    text.remove_prefix(tag + kTag.size());
    return text.substr(0, text.find("</answer>"));
  }
  const std::size_t box = text.rfind(kBox);
  if (box == std::string_view::npos) return {};
  text.remove_prefix(box + kBox.size());
  std::size_t end = 0;
  for (int depth = 1;
       end < text.size() && (depth += int{text[end] == '{'} - int{text[end] == '}'}) > 0;)
    ++end;
  return text.substr(0, end);
}

// One that is marked as the answer outranks any other, and a mention of some squares ranks lowest.
int rank_of(const Record& record) {
  if (record.kind == Record::total || record.kind == Record::heading ||
      record.kind == Record::warning)
    return 0;
  return record.follows_answer ? 3 : record.kind == Record::fragment ? 1 : 2;
}

Record answer_in(std::string_view text, const ReadOptions& options, Language language) {
  formats::RecordReader records(source_of(text), options);
  std::optional<Record> best;
  while (std::optional<Record> record = records.next()) {
    if (record->kind == Record::none && record->size && record->size != options.size) continue;
    if (rank_of(*record) >= (best ? rank_of(*best) : 1)) best = std::move(record);
  }
  if (best && records.ends_without_answer())
    return {Record::unreadable,
            {records.nothing_found().at,
             say(language, "no board follows the last words that announce the answer",
                 "最后一处“答案”之后没有棋盘")}};
  return best ? std::move(*best) : Record{Record::unreadable, records.nothing_found()};
}

Verdict judge_answer(const Puzzle* puzzle, std::string_view answer, const GradeOptions& options) {
  if (const std::size_t end = answer.rfind("</think>"); end != std::string_view::npos)
    answer.remove_prefix(end);
  const std::string_view enclosed = enclosed_answer(answer);
  const auto size = puzzle != nullptr ? std::optional(puzzle->size) : std::nullopt;
  const Record record = answer_in(enclosed.empty() ? answer : enclosed,
                                  {size, options.base, options.star}, options.language);
  if (record.kind == Record::board) {
    const Puzzle empty = {*record.size};
    return judge_board(record, puzzle != nullptr ? *puzzle : empty, options);
  }
  if (record.kind != Record::none)
    return verdict_for(Verdict::Kind::unreadable, record.note, options.language);
  if (puzzle != nullptr) return judge_none(record, *puzzle, options);
  Verdict verdict =
      verdict_at(record.note.at, Verdict::Kind::unreadable,
                 say(options.language, "it says that there is no solution, but not of what",
                     "声称无解，却没有说是哪道题"));
  verdict.setting = "puzzle";
  return verdict;
}

}  // namespace
}  // namespace nqueens::grading

nqueens::Verdict nqueens::grade_answer(const Puzzle& puzzle, std::string_view answer,
                                       const GradeOptions& options) {
  validate(puzzle);
  return grading::judge_answer(&puzzle, answer, options);
}

nqueens::Verdict nqueens::grade_lone_answer(std::string_view answer, const GradeOptions& options) {
  return grading::judge_answer(nullptr, answer, options);
}
