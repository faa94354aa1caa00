#include <nqueens/list.hpp>

#include "board/formatted.hpp"
#include "board_output.hpp"
#include "commands.hpp"
#include "job.hpp"
#include "messages.hpp"
#include "puzzle_input.hpp"

namespace nqueens::cli::list_command {
namespace {

constexpr const char* kDefaultFormat = "grid";
constexpr Count kAll = ~Count{0};

Exit run(const Arguments& arguments) {
  const Count skip = arguments.number<Count>("--skip", 0, kAll).value_or(0);
  Count wanted = arguments.number<Count>("--limit", 1, kAll).value_or(kAll);
  const Puzzle puzzle = read_puzzle(arguments, size_given_or_read(arguments));
  BoardOutput output(arguments, kDefaultFormat, puzzle);
  const Job job(arguments, "boards");

  ListOptions options = {arguments.has("--unique"), skip, job.control()};
  options.control.on_progress = [&](const Progress& progress) {
    output.flush();
    if (job.control().on_progress) job.control().on_progress(progress);
  };
  const auto write = [&](Columns board) {
    output.write(board);
    return --wanted > 0;
  };
  const Count listed = output.during([&] { return list(puzzle, write, options); });
  if (listed == 0 && !tell_contradiction(arguments, puzzle) && skip > 0) {
    tell(formatted("no board is left after skipping {}", to_string(skip)));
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
          {{"N", "The size of the board (default: the puzzle's, or read from standard input)"}},
          own + puzzle_options() + board_output_options(kDefaultFormat),
          {{"nqueens list 6", "The four solutions, as grids"},
           {"nqueens list 8 --unique --format line", "The twelve that are different"},
           {"nqueens list 8 --skip 91 --limit 1", "The 92nd"},
           {"nqueens list 8 --queen b4 --queen d5", "The two that keep these queens"}},
          run};
}

}  // namespace nqueens::cli::list_command
