#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include <nqueens/grade.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "board/validate.hpp"
#include "formats/decoder.hpp"
#include "formats/puzzle_json.hpp"
#include "formats/text.hpp"
#include "grade/verdicts.hpp"
#include "parallel/step_counter.hpp"

namespace nqueens::grading {
namespace {

using nlohmann::json;

// Writing and comparing JSON are recursive.
bool is_shallow(const json& value, int levels = 32) {
  return !value.is_structured() ||
         (levels > 0 && std::all_of(value.begin(), value.end(), [&](const json& part) {
            return is_shallow(part, levels - 1);
          }));
}

std::string text_of(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// The usual puzzle, taken straight from its JSON, which saves a third of a case's time. Anything
// else, right or wrong, is for the reader.
std::optional<Puzzle> plain_puzzle(const json& object) {
  const auto is_below = [](const json& index, int end) {
    return index.is_number_unsigned() && index.get<std::uint64_t>() < 1U * end;
  };
  const auto size = object.find("n");
  if (size == object.end() || !is_below(*size, kMaxSize)) return std::nullopt;
  Puzzle puzzle = {size->get<int>()};
  for (auto member = object.begin(); member != object.end(); ++member) {
    if (member == size || formats::is_generated_note(member.key())) continue;
    const bool is_queens = member.key() == "queens";
    if ((!is_queens && member.key() != "blocks") || !member->is_array() ||
        member->size() > kMaxBlockedSquares)
      return std::nullopt;
    for (const json& pair : *member) {
      if (!pair.is_array() || pair.size() != 2 || !is_below(pair[0], puzzle.size) ||
          !is_below(pair[1], puzzle.size))
        return std::nullopt;
      (is_queens ? puzzle.queens : puzzle.blocked)
          .push_back({pair[0].get<int>(), pair[1].get<int>()});
    }
  }
  return puzzle;
}

// A generated puzzle is a case too, once an answer is added to it. As it was written, its own
// solution is graded; but not if it has other keys, since one of those may be the answer.
json as_case(json item) {
  if (item.contains("puzzle") || !item.contains("n")) return item;
  json whole = json::object();
  if (item.contains("answer")) {
    whole["answer"] = std::move(item["answer"]);
    item.erase("answer");
  } else if (plain_puzzle(item) && item.contains("solution")) {
    whole["answer"] = std::move(item["solution"]);
  }
  whole["puzzle"] = std::move(item);
  return whole;
}

class CaseGrader {
 public:
  CaseGrader(const std::string& name, const GradeOptions& options)
      : name_(name), options_(options) {}

  Verdict judge(std::string_view line, std::int64_t number) {
    Verdict verdict;
    try {
      if (formats::is_not_text(line)) throw InputError(std::string(formats::kNotText.english));
      verdict = judge_json(json::parse(line, nullptr, false), number);
    } catch (const ParseError& error) {
      verdict = {.kind = Verdict::Kind::unreadable,
                 .reason = "in the puzzle, " + error.reason(),
                 .setting = error.setting()};
    } catch (const InputError& error) {
      verdict = {Verdict::Kind::unreadable, error.what()};
    }
    verdict.line = number;
    verdict.column = 1;
    return verdict;
  }

 private:
  Verdict judge_json(json item, std::int64_t number) {
    if (!item.is_object())
      throw InputError("this line is not a JSON object: write one case on each line");
    item = as_case(std::move(item));
    const auto puzzle = item.find("puzzle");
    const auto answer = item.find("answer");
    if (puzzle == item.end() || answer == item.end() || answer->is_null()) {
      throw InputError(formatted("a case needs a puzzle and an answer, and this has no \"{}\"",
                                 puzzle == item.end() ? "puzzle" : "answer"));
    }
    for (auto member = item.begin(); item.size() > 2 && member != item.end(); ++member) {
      const bool is_set = *member != false && !member->is_null();
      if (is_set &&
          (formats::roles_of(member.key()) &
           (formats::role::kOtherGame | formats::role::kOtherPiece | formats::role::kRule)) != 0) {
        throw InputError(
            formatted("{} belongs to another game than N-Queens", quote(member.key())));
      }
    }
    if (!is_shallow(*puzzle) || !is_shallow(*answer))
      throw InputError("lists are nested too deeply");
    if (const std::optional<Puzzle> plain = plain_puzzle(*puzzle))
      return grade_answer(*plain, text_of(*answer), options_);
    // Cases often share their puzzle.
    if (!last_json_ || *last_json_ != *puzzle) {
      const auto warn = [&](std::string_view message) {
        this->warn(message.substr(message.find(": ")), number);
      };
      puzzle_ = parse_puzzle(source_of(text_of(*puzzle)), "", {.star = options_.star}, warn);
      last_json_ = std::move(*puzzle);
    }
    return grade_answer(puzzle_, text_of(*answer), options_);
  }

  // Once for all the cases that have the same key.
  void warn(std::string_view message, std::int64_t number) {
    constexpr std::size_t kMostWarnings = 100;
    if (!options_.on_warning || warnings_.size() == kMostWarnings ||
        !warnings_.emplace(message).second)
      return;
    options_.on_warning(formatted("{}, line {}{}", printable(name_), number, message));
  }

  const std::string& name_;
  const GradeOptions& options_;
  std::optional<json> last_json_;
  Puzzle puzzle_;
  std::set<std::string> warnings_;
};

}  // namespace
}  // namespace nqueens::grading

nqueens::Verdict::Kind nqueens::grade_cases(Source source, const std::string& name,
                                            const VerdictSink& sink, const GradeOptions& options) {
  validate_base(options.base.value_or(1));
  // A curly quote within a string must not end it.
  formats::Scanner text(formats::Decoder(std::move(source), formats::Decoder::as_written));
  grading::CaseGrader grader(name, options);
  std::optional<Verdict::Kind> worst;
  parallel::StepCounter cases(options.control);
  for (; text.peek() != formats::Scanner::kEnd; text.accept("\n")) {
    cases.add();
    const std::string_view line = text.peek_line(SIZE_MAX);
    if (!formats::trimmed(line).empty()) {
      const Verdict verdict = grader.judge(line, text.position().line);
      worst = std::max(worst.value_or(verdict.kind), verdict.kind);
      sink(verdict);
    }
    text.skip_within_line(line.size());
  }
  if (!worst) throw ParseError(name, 1, 1, "expected a case, but the text ends");
  return *worst;
}
