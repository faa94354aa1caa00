#include <nqueens/sample.hpp>

#include "board_output.hpp"
#include "commands.hpp"
#include "job.hpp"
#include "puzzle_input.hpp"
#include "seed.hpp"

namespace nqueens::cli::sample_command {
namespace {

constexpr const char* kDefaultFormat = "line";

std::uint64_t write_sample(const Arguments& arguments, const Puzzle& puzzle, std::uint64_t boards,
                           BoardOutput& output) {
  const Job job(arguments, "units");
  const auto write = [&](Columns board) {
    output.write(board);
    return true;
  };
  const SampleOptions options = {seed_of(arguments), job.control()};
  return output.during([&] { return sample(puzzle, boards, write, options); });
}

Exit run(const Arguments& arguments) {
  const auto boards = arguments.number<std::uint64_t>("--count", 1, UINT64_MAX).value_or(1);
  const Puzzle puzzle = read_puzzle(arguments, size_given_or_read(arguments));
  require_countable(puzzle, "'nqueens solve --seed S' gives a random-looking board");
  BoardOutput output(arguments, kDefaultFormat, puzzle);
  output.require_room_for(boards);
  const bool has_solution = write_sample(arguments, puzzle, boards, output) > 0;
  if (!has_solution) tell_why_impossible(arguments, puzzle);
  output.finish();
  return has_solution ? Exit::done : Exit::definite_no;
}

}  // namespace

Command describe() {
  const std::vector<Option> own = {
      {"--count", "K", "How many boards to draw; they may repeat (default: 1)"},
      seed_option("boards"),
      threads_option()};
  return {"sample",
          "Draw solutions, each exactly as likely as any other",
          {{"N", "The size of the board (default: the puzzle's, or read from standard input)"}},
          own + puzzle_options() + board_output_options(kDefaultFormat),
          {{"nqueens sample 8 --count 3", "Three of the 92, with equal chances"},
           {"nqueens sample 20 --count 1000 --seed 1", "Takes about as long as two counts"},
           {"nqueens sample 12 --queen b4 --format grid", "A fair completion of a puzzle"}},
          run};
}

}  // namespace nqueens::cli::sample_command
