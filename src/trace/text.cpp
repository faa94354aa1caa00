
#include <algorithm>
#include <numeric>
#include <string>

#include <nqueens/error.hpp>

#include "board/formatted.hpp"
#include "trace/writers.hpp"

namespace nqueens::tracing {
namespace {

// A few tenths of a second.
constexpr std::uint64_t kStepsPerReport = 1 << 19;

struct MaskField {
  std::string_view heading;
  std::uint32_t Masks::* mask;
};

class Table {
 public:
  Table(const Puzzle& puzzle, int base, formats::TextBuffer& text)
      : size_(puzzle.size), base_(base), text_(text) {
    if (!puzzle.is_empty()) fields_.insert(fields_.end() - 1, {"allowed", &Masks::allowed});
  }

  void add(const Step& step) {
    if (step.kind == Step::Kind::start) add_headings();
    line_ = describe(step);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      move_to_field(i);
      const std::uint32_t mask = step.masks.*fields_[i].mask;
      for (int bit = size_ - 1; bit >= 0; --bit) line_ += (mask >> bit & 1) != 0 ? '1' : '0';
    }
    if (step.kind == Step::Kind::solution) {
      move_to_field(fields_.size());
      for (const int column : step.queens) line_ += formatted("{} ", column + base_);
    }
    end_line();
  }

 private:
  void add_headings() {
    line_ = "step";
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      move_to_field(i);
      line_ += fields_[i].heading;
    }
    end_line();
  }

  // Indented by the row that the step is about, so a backtrack stands under its placement.
  std::string describe(const Step& step) {
    const auto [row, column] = step.square;
    const int depth = static_cast<int>(step.queens.size());
    switch (step.kind) {
      case Step::Kind::place:
        return formatted("{:{}}place {},{}", "", 2 * row, row + base_, column + base_);
      case Step::Kind::backtrack:
        return formatted("{:{}}backtrack {},{}", "", 2 * row, row + base_, column + base_);
      case Step::Kind::dead_end:
        return formatted("{:{}}dead end", "", 2 * depth);
      case Step::Kind::solution:
        return formatted("{:{}}solution {}", "", 2 * depth, ++solutions_);
      case Step::Kind::start:
        break;
    }
    return "start";
  }

  void move_to_field(std::size_t index) {
    constexpr int kWidestStep = 17;
    constexpr int kWidestHeading = 7;
    const std::size_t start =
        2 * size_ + kWidestStep + index * (std::max(size_, kWidestHeading) + 2);
    line_.resize(std::max(start, line_.size() + 1), ' ');
  }

  void end_line() {
    line_.erase(line_.find_last_not_of(' ') + 1);
    text_ << line_ << "\n";
  }

  int size_;
  int base_;
  formats::TextBuffer& text_;
  std::vector<MaskField> fields_ = {{"columns", &Masks::columns},
                                    {"left", &Masks::left},
                                    {"right", &Masks::right},
                                    {"open", &Masks::open}};
  std::string line_;
  std::uint64_t solutions_ = 0;
};

}  // namespace

void write_trace_text(const Puzzle& puzzle, const TraceOptions& options,
                      formats::TextBuffer& text) {
  const Control& control = options.control;
  Table table(puzzle, options.base, text);
  std::uint64_t steps = 0;
  const std::vector<std::uint64_t> nodes = trace(puzzle, [&](const Step& step) {
    if (control.stop.stop_requested()) throw Stopped();
    table.add(step);
    if (++steps % kStepsPerReport == 0 && control.on_progress) control.on_progress({steps, 0});
    return true;
  });

  text << formatted("\nsolutions: {}\nnodes at each depth:", nodes.back());
  for (const std::uint64_t count : nodes) text << formatted(" {}", count);
  text << formatted("\nnodes in all: {}\n", std::reduce(nodes.begin(), nodes.end()));
}

}  // namespace nqueens::tracing
