#include <nqueens/error.hpp>
#include <nqueens/grade.hpp>
#include <nqueens/judge.hpp>

#include "calls.hpp"

namespace nqueens::web {
namespace {

constexpr std::size_t kMostRemarks = 5;

Source source_in(const Json& text) {
  return [rest = std::string_view(text.get_ref<const std::string&>())](
             std::span<char> buffer) mutable {
    const std::size_t taken = rest.copy(buffer.data(), buffer.size());
    rest.remove_prefix(taken);
    return taken;
  };
}

Json picture_of(const WrongBoard& wrong) {
  return {{"size", wrong.board.size},
          {"queens", json_of(wrong.board.queens)},
          {"blocked", json_of(wrong.puzzle.blocked)},
          {"wanted", json_of(wrong.puzzle.queens)},
          {"clashes", json_of(find_clashes(wrong.board))},
          {"base", wrong.base}};
}

Json remark(std::int64_t line, const std::string& reason, const std::string& setting) {
  return {{"line", line}, {"reason", reason}, {"setting", setting}};
}

WarningSink collect_in(Json& warnings) {
  warnings = Json::array();
  return [&warnings](std::string_view message) {
    if (warnings.size() < kMostRemarks) warnings.push_back(message);
  };
}

}  // namespace

Json judges(const Json& request) {
  Json problems = Json::array();
  for (const auto& [name, task, has_input] : judge_problems(language_in(request))) {
    problems.push_back({{"name", name}, {"task", task}, {"hasInput", has_input}});
  }
  return problems;
}

Json check_boards(const Json& request) {
  Json reply = {{"right", 0}, {"wrong", 0}, {"unreadable", 0}, {"remarks", Json::array()}};
  const auto add_one = [&](const char* kind) { reply[kind] = reply[kind].get<int>() + 1; };
  GradeOptions options = {.all = request.at("all"),
                          .on_warning = collect_in(reply["warnings"]),
                          .control = control(),
                          .language = language_in(request)};
  if (request.contains("size")) options.puzzle = Puzzle{request.at("size")};
  if (request.contains("base")) options.base = request.at("base").get<int>();
  options.on_wrong_board = [&](const WrongBoard& wrong) {
    if (!reply.contains("board")) reply["board"] = picture_of(wrong);
  };
  const auto note = [&](const Verdict& verdict) {
    if (verdict.kind == Verdict::Kind::valid) {
      if (verdict.size && verdict.line > 0) add_one("right");
      return;
    }
    add_one(verdict.kind == Verdict::Kind::invalid ? "wrong" : "unreadable");
    const Json said = remark(verdict.line, verdict.reason, verdict.setting);
    if (reply.contains("board") && !reply["board"].contains("remark"))
      reply["board"]["remark"] = said;
    if (reply["remarks"].size() < kMostRemarks) reply["remarks"].push_back(said);
  };
  try {
    grade(source_in(request.at("output")), request.at("name"), note, options);
  } catch (const ParseError& error) {
    add_one("unreadable");
    reply["remarks"].push_back(remark(error.line(), error.reason(), error.setting()));
  }
  return reply;
}

Json check_for_judge(const Json& request) {
  Json reply = Json::object();
  const JudgeOptions options = {
      .language = language_in(request),
      .on_warning = collect_in(reply["warnings"]),
      .control = control(),
      .on_wrong_board = [&](const WrongBoard& wrong) { reply["board"] = picture_of(wrong); }};
  try {
    const Judgement judgement =
        judge_answer(request.at("judge").get<std::string>(), source_in(request.at("input")),
                     request.at("name"), source_in(request.at("output")), options);
    reply["accepted"] = judgement.kind == Judgement::Kind::accepted;
    reply["explanation"] = judgement.explanation;
  } catch (const ParseError& error) {
    reply["badInput"] = {
        {"line", error.line()}, {"column", error.column()}, {"reason", error.reason()}};
  }
  return reply;
}

}  // namespace nqueens::web
