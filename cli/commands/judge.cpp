
#include <nqueens/error.hpp>
#include <nqueens/judge.hpp>

#include "board/formatted.hpp"
#include "board/wording.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "job.hpp"
#include "locale.hpp"
#include "messages.hpp"
#include "output.hpp"

namespace nqueens::cli::judge_command {
namespace {

// A script gets the bare names.
std::string list_of_problems(const Output& output, Language language) {
  std::string text;
  for (const JudgeProblem& problem : judge_problems(language)) {
    text += output.is_terminal() ? formatted("{:<27}{}\n", problem.name, problem.task)
                                 : problem.name + "\n";
  }
  return text;
}

std::string input_path(const Arguments& arguments, const JudgeProblem& problem, Language language) {
  const std::string path = arguments.operands.size() > 1 ? arguments.operands[1] : "-";
  if (problem.has_input && path == "-" && arguments.text("--answer") == "-") {
    throw InputError(say(language, "the input and the answer cannot both come from standard input",
                         "题目的输入和答案不能都来自标准输入"));
  }
  return path;
}

Exit serve(const Arguments& arguments, Output& output, Language language) {
  const JudgeProblem problem = judge_problem(arguments.operands.front(), language);
  const std::string path = input_path(arguments, problem, language);
  std::optional<Input> answer;
  if (arguments.has("--answer")) answer.emplace(*arguments.text("--answer"));
  const Input input(path);
  if (problem.has_input && input.is_terminal()) {
    tell(say(language, "type the problem's input, then Ctrl-D", "请键入题目的输入，然后按 Ctrl-D"));
  }
  const std::string name = path == "-" ? say(language, "standard input", "标准输入") : input.name();
  const Job job(arguments, "steps");
  const JudgeOptions options = {language, locale_is_utf8(), tell, job.control()};
  try {
    if (!answer) {
      write_expected_output(problem.name, input.source(), name, output.sink(), options);
      output.commit();
      return Exit::done;
    }
    const Judgement judgement =
        judge_answer(problem.name, input.source(), name, answer->source(), options);
    output.finish(judgement.explanation);
    return judgement.kind == Judgement::Kind::accepted ? Exit::done : Exit::definite_no;
  } catch (const ParseError& error) {
    throw InputError(placed(error, name, language));
  }
}

Exit run(const Arguments& arguments) {
  const Language language = locale_language();
  // Some problems' output is JSON.
  chosen_format(arguments, {"json"}, "text");
  Output output(arguments);
  if (!arguments.operands.empty()) return serve(arguments, output, language);
  if (arguments.has("--answer")) {
    throw InputError(say(language, "--answer needs a problem's name; 'nqueens judge' lists them",
                         "--answer 需要题目名称；'nqueens judge' 会列出全部名称"));
  }
  output.finish(list_of_problems(output, language));
  return Exit::done;
}

}  // namespace

Command describe() {
  Operand name = {"NAME", "The problem (default: list their names)"};
  for (const JudgeProblem& problem : judge_problems()) name.suggestions.push_back(problem.name);
  const std::vector<Option> own = {
      {"--answer", "FILE", "Judge this output of a program, and explain the first difference"},
      threads_option()};
  return {
      .name = "judge",
      .summary = "An online judge's expected output, or why it would reject yours",
      .operands = {name, {"INPUT", "A file with the problem's input (default: standard input)"}},
      .options = own + common_options(),
      .examples = {{"nqueens judge", "The problems"},
                   {"echo 6 | nqueens judge luogu-p1219", "The expected output"},
                   {"nqueens judge hdu-2553 in.txt --answer out.txt", "Accepted, or why not"}},
      .run = run};
}

}  // namespace nqueens::cli::judge_command
