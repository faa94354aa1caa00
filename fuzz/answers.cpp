#include <algorithm>
#include <string>

#include <nqueens/error.hpp>
#include <nqueens/grade.hpp>

#include "input.hpp"

namespace nqueens::fuzz {
namespace {

// No text is an error as an answer, and only a board of the right size can solve this puzzle.
void grade_as_answer(std::string_view text) {
  const Verdict verdict = grade_answer(Puzzle{4}, text);
  require(verdict.kind == Verdict::Kind::valid ? verdict.size == 4 : !verdict.reason.empty());
}

// Every reason has a translation.
void grade_in_chinese(std::string_view text) {
  const auto reason_in = [&](Language language) {
    return grade_lone_answer(text, {.language = language}).reason;
  };
  const std::string english = reason_in(Language::english);
  require(english.empty() || reason_in(Language::chinese) != english);
}

void grade_as_case(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](char c) { return c <= ' '; }, ' ');
  int verdicts = 0;
  grade_cases(source_of(R"({"puzzle": {"n": 4}, "answer": )" + line + "}"), "input",
              [&](const Verdict&) { ++verdicts; });
  require(verdicts == 1);
}

// Reading goes on after each record that cannot be read, and must come to an end.
void grade_as_boards(std::string_view text) {
  std::size_t verdicts = 0;
  try {
    grade(source_of(text), "input", [&](const Verdict&) { require(++verdicts <= text.size() + 1); },
          {.puzzle = Puzzle{4}, .all = text.size() % 2 == 0, .ordered = text.size() % 3 == 0});
  } catch (const ParseError& error) {
    require(error.line() > 0 && error.column() > 0);
  }
}

}  // namespace
}  // namespace nqueens::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nqueens::fuzz;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  grade_as_answer(text);
  grade_in_chinese(text);
  grade_as_case(text);
  grade_as_boards(text);
  return 0;
}
