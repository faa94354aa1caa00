#include <chrono>
#include <filesystem>
#include <optional>
#include <utility>
#include <variant>

#include <nqueens/error.hpp>
#include <nqueens/read.hpp>

#include "board/order.hpp"
#include "board_output.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "messages.hpp"
#include "progress.hpp"
#include "puzzle_input.hpp"

namespace nqueens::cli::show_command {
namespace {

constexpr const char* kDefaultFormat = "pretty";

// `show 8 --queen b4` means what it does for the other commands, unless a file is named 8.
bool is_size(const std::string& operand) {
  std::error_code unknown;
  try {
    parse_number(operand);
  } catch (const InputError&) {
    return false;
  }
  return !std::filesystem::exists(platform::path_of(operand), unknown);
}

// The same input, or nothing if it is empty.
std::optional<Source> unless_empty(Source source) {
  char first = 0;
  if (source({&first, 1}) == 0) return std::nullopt;
  return [first = std::optional(first), rest = std::move(source)](std::span<char> buffer) mutable {
    if (!first) return rest(buffer);
    buffer.front() = *std::exchange(first, std::nullopt);
    return std::size_t{1};
  };
}

// Boards to draw on a puzzle, if standard input has any.
std::optional<Source> boards_if_any(const Arguments& arguments, const Input& input) {
  if (input.is_terminal() || !input.file().is_readable()) return std::nullopt;
  if (const Waiting waiting;
      !arguments.has("--quiet") && !input.file().has_input_within(std::chrono::seconds(1))) {
    tell("waiting for boards on standard input; --puzzle-only draws the puzzle without any");
  }
  return unless_empty(input.source());
}

int size_of(const Reading& reading) {
  const auto* board = std::get_if<Board>(&reading.board);
  return board != nullptr ? board->size : std::get<Solution>(reading.board).size();
}

void show_puzzle(const Arguments& arguments, const Puzzle& puzzle) {
  BoardOutput output(arguments, kDefaultFormat, puzzle);
  // A picture has the puzzle's blocked squares already.
  output.write(Board{puzzle.size, in_reading_order(puzzle.queens)},
               output.is_picture() ? std::span<const Square>() : puzzle.blocked);
  output.finish();
}

// Without a `puzzle`, squares in the options lie on a board as large as the first.
void show_boards(const Arguments& arguments, const Input& input, Source source,
                 std::optional<Puzzle> puzzle) {
  const std::optional<int> size = puzzle ? std::optional(puzzle->size) : std::nullopt;
  BoardReader reader(std::move(source), input.name(), read_options(arguments, size));
  std::optional<Reading> reading = reader.next();
  if (!puzzle) puzzle = reading ? read_puzzle(arguments, size_of(*reading)) : Puzzle{};

  BoardOutput output(arguments, kDefaultFormat, *puzzle);
  output.during([&] {
    for (bool has_warned = false; reading; reading = reader.next()) {
      if (!reader.blocked().empty() && !output.shows_blocked() &&
          !std::exchange(has_warned, true)) {
        tell("this format cannot show blocked squares, so they are left out");
      }
      if (reader.blocked().empty() || !output.shows_blocked()) {
        std::visit([&](const auto& board) { output.write(board); }, reading->board);
      } else {
        output.write(std::get<Board>(reading->board), reader.blocked());
      }
      if (input.is_terminal()) output.flush();
    }
  });
  output.finish();
}

Exit run(const Arguments& arguments) {
  std::optional<std::string> path;
  if (!arguments.operands.empty()) path = arguments.operands.front();
  std::optional<int> size = arguments.number("--size", 0, kMaxSize);
  if (!size && path && is_size(*path)) size = parse_size(*std::exchange(path, std::nullopt));

  std::optional<Puzzle> puzzle;
  if (arguments.has("--puzzle-only")) {
    if (path) throw InputError("--puzzle-only takes no file of boards; give a puzzle to --puzzle");
    show_puzzle(arguments, read_puzzle(arguments, size));
    return Exit::done;
  }
  if (size || arguments.has("--puzzle")) puzzle = read_puzzle(arguments, size);
  const Input input(path.value_or("-"));
  std::optional<Source> source = input.source();
  // With no boards on the way, the puzzle is all there is to show.
  if (!path && (puzzle || has_puzzle(arguments))) source = boards_if_any(arguments, input);
  if (source) {
    show_boards(arguments, input, *source, std::move(puzzle));
  } else {
    show_puzzle(arguments, puzzle ? *puzzle : read_puzzle(arguments, size));
  }
  return Exit::done;
}

}  // namespace

Command describe() {
  const std::vector<Option> own = {
      {"--size", "N", "The size of the boards, or of the puzzle"},
      {"--puzzle-only", "", "Draw the puzzle, and leave standard input alone"}};
  return {
      .name = "show",
      .summary = "A board as a picture, or in another format",
      .operands = {{"FILE", "Boards in any spelling (default: standard input), or their size"}},
      .options = own + puzzle_options() + board_output_options(kDefaultFormat),
      .examples = {{"echo 2 4 1 3 | nqueens show", "A board in the terminal"},
                   {"nqueens show board.txt -o board.svg", "A picture, with any clashes marked"},
                   {"nqueens show board.txt --format fen", "The same board in another spelling"},
                   {"nqueens show 8 --queen b4 --block d5 --puzzle-only", "A puzzle on its own"}},
      .run = run};
}

}  // namespace nqueens::cli::show_command
