#include <fmt/core.h>

#include <optional>
#include <utility>

#include <nqueens/check.hpp>
#include <nqueens/error.hpp>
#include <nqueens/list.hpp>
#include <nqueens/read.hpp>

#include "commands.hpp"
#include "input.hpp"
#include "job.hpp"
#include "output.hpp"
#include "puzzle_input.hpp"

namespace nqueens::cli::check_command {
namespace {

int size_of(const Board& board) { return board.size; }
int size_of(const Solution& board) { return board.size(); }

// Judges boards one by one, and gathers the verdicts as text.
class Judge {
 public:
  explicit Judge(const Arguments& arguments) : arguments_(arguments), base_(base_of(arguments)) {
    const auto size = arguments.number("--size", 0, kMaxSize);
    if (size || arguments.has("--puzzle")) set_puzzle(size);
    is_size_fixed_ = puzzle_.has_value();
  }

  [[nodiscard]] std::optional<int> fixed_size() const {
    return is_size_fixed_ ? std::optional(puzzle_->size) : std::nullopt;
  }
  [[nodiscard]] bool found_fault() const { return found_fault_; }
  std::string take_verdicts() { return std::exchange(verdicts_, {}); }

  template <typename AnyBoard>
  void judge(const AnyBoard& board, const Reading& reading) {
    const int size = size_of(board);
    if (!puzzle_ || (size != puzzle_->size && !is_size_fixed_ && !all_)) set_puzzle(size);
    const std::vector<std::string> faults = find_faults(board, *puzzle_, {.base = base_});
    if (faults.empty() && all_) all_->add(board, reading.line);
    say(faults, "valid");
    verdicts_ +=
        fmt::format(" (line {}, size {}, read as {})\n", reading.line, size, reading.spelling);
    has_boards_ = true;
  }

  void conclude(const std::string& input_name) {
    if (!arguments_.has("--all")) {
      if (has_boards_) return;
      throw InputError(input_name + " says that there is no board; --all with --size checks that");
    }
    if (!all_) throw InputError("--all needs --size when there is no board to give the size");
    const Job job(arguments_, "boards");
    say(all_->find_faults(job.control()),
        fmt::format("complete: every solution is there once, {} in all", all_->size()));
    verdicts_ += '\n';
  }

 private:
  void set_puzzle(std::optional<int> size) {
    puzzle_ = read_puzzle(arguments_, size);
    if (const auto contradiction = find_contradiction(*puzzle_, base_)) {
      tell("no board can be valid: " + *contradiction);
    }
    if (arguments_.has("--all")) all_.emplace(*puzzle_, base_);
  }

  void say(const std::vector<std::string>& faults, std::string_view if_none) {
    if (faults.empty()) verdicts_ += if_none;
    for (std::size_t i = 0; i < faults.size(); ++i) {
      verdicts_ += (i == 0 ? "invalid: " : "; ") + faults[i];
      found_fault_ = true;
    }
  }

  const Arguments& arguments_;
  int base_;
  std::optional<Puzzle> puzzle_;
  bool is_size_fixed_ = false;
  std::optional<CompletenessCheck> all_;
  std::string verdicts_;
  bool has_boards_ = false;
  bool found_fault_ = false;
};

Exit run(const Arguments& arguments) {
  const std::string path = arguments.operands.empty() ? "-" : arguments.operands.front();
  if (path == "-" && arguments.text("--puzzle") == "-") {
    throw InputError("the puzzle and the boards cannot both come from standard input");
  }
  Judge judge(arguments);
  const Input input(path);
  Output output(arguments);
  const auto flush = [&] { output.write(judge.take_verdicts()); };
  // Verdicts go out before each wait for input, so a typist has them at once.
  const auto source = [&, read = input.source()](std::span<char> buffer) {
    flush();
    return read(buffer);
  };
  try {
    BoardReader reader(source, input.name(), read_options(arguments, judge.fixed_size()));
    while (const auto reading = reader.next()) {
      std::visit([&](const auto& board) { judge.judge(board, *reading); }, reading->board);
    }
  } catch (const InputError&) {
    flush();
    throw;
  }
  flush();
  judge.conclude(input.name());
  flush();
  output.commit();
  return judge.found_fault() ? Exit::definite_no : Exit::done;
}

}  // namespace

Command describe() {
  const std::vector<Option> own = {
      {"--size", "N", "The size that every board must have"},
      {"--all", "", "Also demand every solution exactly once, in any order"}};
  return {.name = "check",
          .summary = "Are these boards right, and if not, why",
          .operand = {"FILE", "Boards, as grids, lists, FEN or JSON (default: standard input)"},
          .options = own + puzzle_options() + output_options(),
          .examples = {{"echo 2 4 1 3 | nqueens check", "One board, as its queens' columns"},
                       {"nqueens check answers.txt --size 8 --all", "All 92 boards, once each"},
                       {"nqueens check answer.txt --puzzle puzzle.txt", "An answer to a puzzle"}},
          .run = run};
}

}  // namespace nqueens::cli::check_command
