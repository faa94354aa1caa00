#include <utility>

#include "board/formatted.hpp"
#include "judge/problems.hpp"

namespace nqueens::judging {
namespace {

constexpr Phrase kCases = {"the number of cases", "数据组数"};

bool ends_with_zeros(Framing framing) {
  return framing == Framing::until_zero || framing == Framing::until_two_zeros;
}

// Passes the zeros that end the input, if they come next.
bool is_past_cases(Framing framing, Input& input) {
  if (!ends_with_zeros(framing)) return input.at_end();
  const std::string_view zeros = framing == Framing::until_zero ? "0" : "0 0";
  if (input.at_end()) {
    input.warn("end", input.position(),
               say(input.language(), "the input should end with {}", "输入应以 {} 结束", zeros));
    return true;
  }
  const formats::Position start = input.position();
  if (!input.accept_word("0")) return false;
  if (framing == Framing::until_two_zeros && !input.accept_word("0")) {
    input.fail(start, say(input.language(), "a size of 0 must be followed by another 0",
                          "棋盘大小为 0 时，其后应再跟一个 0"));
  }
  if (!input.at_end()) {
    input.warn("end", input.position(),
               say(input.language(), "what follows the final {} is not read",
                   "结束标志 {} 之后的内容不会被读取", zeros));
  }
  return true;
}

Case read_case(const Problem& problem, Input& input, std::size_t number) {
  const formats::Position start =
      problem.framing == Framing::no_input ? formats::Position{} : input.position();
  Items items = problem.read_case(input);
  std::string opening(number > 1 ? problem.between_cases : "");
  opening += formatted(fmt::runtime(problem.before_case), number);
  // One text, since a list knows its end by the item that follows, and spacing alone cannot tell.
  if (auto* heading = std::get_if<Text>(items.data())) {
    heading->text.insert(0, opening);
  } else if (!opening.empty()) {
    items.insert(items.begin(), Text{std::move(opening)});
  }
  return {start, std::move(items)};
}

std::vector<Case> read_uncounted(const Problem& problem, Input& input) {
  std::vector<Case> cases;
  while (!is_past_cases(problem.framing, input)) {
    const auto number = std::ssize(cases) + 1;
    input.check(kCases, number, {0, kMaxJudgeCases}, {0, problem.stated_cases.most});
    cases.push_back(read_case(problem, input, number));
  }
  return cases;
}

}  // namespace

std::vector<Case> read_cases(const Problem& problem, Input& input) {
  const Framing framing = problem.framing;
  if (framing == Framing::no_input) return {read_case(problem, input, 1)};
  if (input.at_end()) input.fail({}, say(input.language(), "the input is empty", "输入为空"));
  if (framing != Framing::one_case && framing != Framing::counted) {
    return read_uncounted(problem, input);
  }
  const int count = framing == Framing::counted
                        ? input.number(kCases, {0, kMaxJudgeCases}, problem.stated_cases)
                        : 1;
  std::vector<Case> cases;
  while (std::ssize(cases) < count) cases.push_back(read_case(problem, input, cases.size() + 1));
  if (!input.at_end()) {
    input.fail(input.position(),
               say(input.language(), "the input should end after case {}, but goes on with {}",
                   "输入应在第 {} 组数据之后结束，却还有 {}", count, input.quoted_word()));
  }
  return cases;
}

}  // namespace nqueens::judging
