#include "board_output.hpp"

#include <utility>
#include <variant>

#include <nqueens/draw.hpp>
#include <nqueens/error.hpp>
#include <nqueens/write.hpp>

#include "board/formatted.hpp"
#include "choices.hpp"
#include "locale.hpp"
#include "output.hpp"
#include "puzzle_input.hpp"
#include "watchdog.hpp"

namespace nqueens::cli {
namespace {

using AnyFormat = std::variant<Format, PictureFormat>;

Choices<AnyFormat> board_formats() {
  return {{"grid", Format::grid},      {"compact", Format::compact},
          {"line", Format::line},      {"json", Format::json},
          {"fen", Format::fen},        {"pretty", PictureFormat::pretty},
          {"svg", PictureFormat::svg}, {"png", PictureFormat::png}};
}

using Writer = std::variant<BoardWriter, PictureWriter>;

Writer make_writer(AnyFormat any, int base, const Puzzle& puzzle, Output& output) {
  if (const auto* format = std::get_if<Format>(&any)) {
    require_writable(*format, puzzle.size);
    return Writer(std::in_place_type<BoardWriter>, output.sink(), WriteOptions{*format, base});
  }
  const DrawOptions options = {.format = std::get<PictureFormat>(any),
                               .base = base,
                               .colour = output.takes_colour(),
                               .unicode = locale_is_utf8()};
  if (options.format == PictureFormat::png) output.require_no_terminal_for_png();
  return Writer(std::in_place_type<PictureWriter>, output.sink(), puzzle, options);
}

}  // namespace

std::vector<Option> board_output_options(const std::string& default_format) {
  const std::string help = formatted("How to write boards (default: {})", default_format);
  return std::vector<Option>{{"--format", "F", help, board_formats().names()}} + common_options();
}

class BoardOutput::State {
 public:
  State(const Arguments& arguments, const std::string& format, const Puzzle& puzzle)
      : output_(arguments),
        writer_(make_writer(board_formats()[format], base_of(arguments), puzzle, output_)),
        shows_blocked_(format != "line" && format != "fen") {
    // Finding, checking or drawing a smaller board is quick, or reports its own progress.
    constexpr int kLargeBoard = 1000;
    if (puzzle.size >= kLargeBoard) Watchdog::expect_long_stages();
  }

  template <typename... Parts>
  void write(const Parts&... board) {
    try {
      std::visit([&](auto& writer) { writer.write(board...); }, writer_);
    } catch (const TooManyBoards& error) {
      throw InputError(
          formatted("{}; choose some with --limit and --skip of 'nqueens list'", error.what()));
    }
  }

  [[nodiscard]] bool is_picture() const { return std::holds_alternative<PictureWriter>(writer_); }

  [[nodiscard]] bool shows_blocked() const { return shows_blocked_; }

  void require_room_for(std::uint64_t boards) const {
    if (is_picture()) std::get<PictureWriter>(writer_).require_room_for(boards);
  }

  void flush() {
    std::visit([](auto& writer) { writer.flush(); }, writer_);
  }

  void protect_result() { output_.protect_result(); }

  void finish() {
    protect_result();
    std::visit([](auto& writer) { writer.finish(); }, writer_);
    output_.commit();
  }

 private:
  Output output_;
  Writer writer_;
  bool shows_blocked_;
};

BoardOutput::BoardOutput(const Arguments& arguments, const std::string& default_format,
                         const Puzzle& puzzle)
    : state_(std::make_unique<State>(
          arguments, chosen_format(arguments, board_formats().names(), default_format), puzzle)) {}

BoardOutput::~BoardOutput() = default;

void BoardOutput::write(Columns columns) { state_->write(columns); }

void BoardOutput::write(const Solution& solution) { state_->write(solution); }

void BoardOutput::write(const Board& board, std::span<const Square> blocked) {
  state_->write(board, blocked);
}

bool BoardOutput::shows_blocked() const { return state_->shows_blocked(); }

void BoardOutput::require_room_for(std::uint64_t boards) const { state_->require_room_for(boards); }

bool BoardOutput::is_picture() const { return state_->is_picture(); }

void BoardOutput::protect_result() { state_->protect_result(); }

void BoardOutput::flush() { state_->flush(); }

void BoardOutput::finish() { state_->finish(); }

}  // namespace nqueens::cli
