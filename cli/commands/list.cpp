#include <fmt/core.h>

#include <nqueens/check.hpp>
#include <nqueens/error.hpp>
#include <nqueens/list.hpp>
#include <nqueens/read.hpp>

#include "board_output.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "job.hpp"
#include "output.hpp"
#include "platform/file.hpp"
#include "puzzle_input.hpp"

namespace nqueens::cli::list_command {
namespace {

constexpr const char* kDefaultFormat = "grid";
constexpr Count kAll = ~Count{0};

// Does not wait for the end of the input: a person or a judge may be holding it open.
int size_from_standard_input() {
  const Input input("-");
  if (input.is_terminal()) tell("type the size of the board");
  const Source source = input.source();
  std::optional<int> size;
  SizeReader reader([&](std::span<char> buffer) { return size ? 0 : source(buffer); },
                    input.name());
  size = reader.next();
  if (!size) throw InputError("no size: give N as an argument or on standard input");
  // A 0 is how some judges mark the end.
  if (const int another = reader.next().value_or(0); another != 0) {
    throw InputError(fmt::format("list takes one size, and {} has {} and then {}", input.name(),
                                 *size, another));
  }
  return *size;
}

std::optional<int> size_of(const Arguments& arguments) {
  if (arguments.operands.empty() && arguments.has("--puzzle")) return std::nullopt;
  if (arguments.operands.empty() || arguments.operands[0] == "-") return size_from_standard_input();
  return parse_size(arguments.operands[0]);
}

Exit run(const Arguments& arguments) {
  const Count skip = arguments.number<Count>("--skip", 0, kAll).value_or(0);
  Count wanted = arguments.number<Count>("--limit", 1, kAll).value_or(kAll);
  const Puzzle puzzle = read_puzzle(arguments, size_of(arguments));
  BoardOutput output(arguments, kDefaultFormat, puzzle);
  const Job job(arguments, "boards");

  ListOptions options = {arguments.has("--unique"), skip, job.control()};
  // A progress line would be mixed up with boards on the same screen.
  const bool shows_progress =
      job.control().on_progress &&
      (arguments.has("-o") || !platform::File::standard_output().is_terminal());
  options.control.on_progress = [&](const Progress& progress) {
    output.flush();
    if (shows_progress) job.control().on_progress(progress);
  };
  const auto write = [&](Columns board) {
    output.write(board);
    return --wanted > 0;
  };
  if (list(puzzle, write, options) == 0) {
    if (const auto contradiction = find_contradiction(puzzle, base_of(arguments))) {
      tell(*contradiction);
    } else if (skip > 0) {
      tell(fmt::format("no board is left after skipping {}", to_string(skip)));
    }
  }
  output.finish();
  return Exit::done;
}

}  // namespace

Command describe() {
  const std::vector<Option> own = {
      {"--unique", "", "Only the least board of each class under rotation and reflection"},
      {"--skip", "K", "Leave out the first K boards"},
      {"--limit", "K", "Stop after K boards"},
      threads_option()};
  return {"list",
          "Print every solution, in order",
          {"N", "The size of the board (default: the puzzle's, or read from standard input)"},
          own + puzzle_options() + board_output_options(kDefaultFormat),
          {{"nqueens list 6", "The four solutions, as grids"},
           {"nqueens list 8 --unique --format line", "The twelve that are different"},
           {"nqueens list 8 --skip 91 --limit 1", "The 92nd"},
           {"nqueens list 8 --queen b4 --queen d5", "The two that keep these queens"}},
          run};
}

}  // namespace nqueens::cli::list_command
