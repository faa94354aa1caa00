#include <fmt/format.h>

#include "manual.hpp"

namespace nqueens::cli {
namespace {

constexpr const char* kBashOpening = R"(# bash completion for nqueens

_nqueens_offer() {
  mapfile -t COMPREPLY < <(compgen "$@" -- "$current")
}

_nqueens_paths() {
  compopt -o filenames
  _nqueens_offer "$1"
}

_nqueens() {
  local command=${COMP_WORDS[1]} current=$2 previous=$3
  COMPREPLY=()
  # bash splits --format=json into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  ((COMP_CWORD == 1)) && command=
  case "$command $previous $current" in
)";

constexpr const char* kBashClosing = R"(  esac
}

complete -F _nqueens nqueens
)";

constexpr const char* kZsh = R"(#compdef nqueens

local curcontext=$curcontext state state_descr line
local -A opt_args
local -a commands=(
{})

_arguments -C \
  '(- *)--help[Print the help]' \
  '(- *)--version[Print the version]' \
  '1:command:{{_describe command commands}}' \
  '*::argument:->argument' && return
[[ $state == argument ]] || return

case $words[1] in
{}esac
)";

std::string bash_action(const std::string& value, const std::vector<std::string>& choices = {}) {
  if (!choices.empty()) return fmt::format("_nqueens_offer -W '{}'", join(choices, " "));
  if (value == "FILE" || value == "INPUT") return "_nqueens_paths -f";
  if (value == "DIR") return "_nqueens_paths -d";
  return ":";
}

std::string bash_case(const std::string& pattern, const std::string& action) {
  return fmt::format("    {}) {} ;;\n", pattern, action);
}

// The first that matches wins: an option's value, an option, the first operand, or else the last.
std::string bash_cases(const Command& command) {
  std::string text;
  std::vector<std::string> names = {"--help"};
  for (const Option& option : command.options) {
    names.push_back(option.name);
    if (option.value.empty()) continue;
    text += bash_case(fmt::format("'{} {} '*", command.name, option.name),
                      bash_action(option.value, option.choices));
  }
  text += bash_case(fmt::format("'{} '*' -'*", command.name), bash_action("", names));
  if (command.operands.empty()) return text;
  if (const Operand& first = command.operands.front(); command.operands.size() > 1) {
    text += bash_case(fmt::format("'{0} {0} '*", command.name),
                      bash_action(first.name, first.suggestions));
  }
  const Operand& last = command.operands.back();
  return text +
         bash_case(fmt::format("'{} '*", command.name), bash_action(last.name, last.suggestions));
}

// For text between single quotes, where zsh's completion gives brackets and colons a meaning.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("[]:\\").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return escaped;
}

std::string zsh_action(const std::string& value, const std::vector<std::string>& choices = {}) {
  if (!choices.empty()) return fmt::format("({})", join(choices, " "));
  if (value == "FILE" || value == "INPUT") return "_files";
  if (value == "DIR") return "_files -/";
  // Shows the value's name without getting in the way of an option.
  return fmt::format("_guard \"^-*\" {}", value);
}

std::string zsh_specification(const Option& option) {
  const std::string name = (option.repeats ? "*" : "") + option.name;
  if (option.value.empty()) return fmt::format("'{}[{}]'", name, zsh_text(option.help));
  return fmt::format("'{}{}[{}]:{}:{}'", name, option.name.starts_with("--") ? "=" : "+",
                     zsh_text(option.help), option.value, zsh_action(option.value, option.choices));
}

std::string zsh_case(const Command& command) {
  std::vector<std::string> words = {"_arguments", "'(- *)--help[Print the help]'"};
  for (const Option& option : command.options) words.push_back(zsh_specification(option));
  for (const Operand& operand : command.operands) {
    words.push_back(fmt::format("'{}:{}:{}'", operand.repeats ? "*" : "", zsh_text(operand.help),
                                zsh_action(operand.name, operand.suggestions)));
  }
  return fmt::format("  {})\n    {}\n    ;;\n", command.name, join(words, " \\\n      "));
}

}  // namespace

std::string bash_completion(const std::vector<Command>& commands) {
  std::string cases;
  std::vector<std::string> names = {"--help", "--version"};
  for (const Command& command : commands) {
    names.push_back(command.name);
    cases += bash_cases(command);
  }
  return kBashOpening + bash_case("' '*", bash_action("", names)) + cases + kBashClosing;
}

std::string zsh_completion(const std::vector<Command>& commands) {
  std::string summaries;
  std::string cases;
  for (const Command& command : commands) {
    summaries += fmt::format("  '{}:{}'\n", command.name, zsh_text(command.summary));
    cases += zsh_case(command);
  }
  return fmt::format(kZsh, summaries, cases);
}

}  // namespace nqueens::cli
