#include "board_output.hpp"

#include <utility>

#include "board/formatted.hpp"
#include "locale.hpp"
#include "puzzle_input.hpp"
#include "watchdog.hpp"

namespace nqueens::cli {

std::vector<Option> board_output_options(const std::string& default_format) {
  const std::string help = formatted("How to write boards (default: {})", default_format);
  return std::vector<Option>{{"--format", "F", help, names_of<Format, PictureFormat>()}} +
         common_options();
}

BoardOutput::BoardOutput(const Arguments& arguments, const std::string& default_format,
                         const Puzzle& puzzle)
    : format_(chosen_format(arguments, names_of<Format, PictureFormat>(), default_format)),
      output_(arguments),
      writer_(make_writer(base_of(arguments), puzzle)) {
  // Finding, checking or drawing a smaller board is quick, or reports its own progress.
  constexpr int kLargeBoard = 1000;
  if (puzzle.size >= kLargeBoard) Watchdog::expect_long_stages();
}

BoardOutput::Writer BoardOutput::make_writer(int base, const Puzzle& puzzle) {
  if (const auto format = find_named<Format>(format_)) {
    require_writable(*format, puzzle.size);
    return Writer(std::in_place_type<BoardWriter>, output_.sink(), WriteOptions{*format, base});
  }
  const DrawOptions options = {.format = value_named<PictureFormat>(format_, "--format"),
                               .base = base,
                               .colour = output_.takes_colour(),
                               .unicode = locale_is_utf8()};
  if (options.format == PictureFormat::png) output_.require_no_terminal_for_png();
  return Writer(std::in_place_type<PictureWriter>, output_.sink(), puzzle, options);
}

void BoardOutput::require_room_for(std::uint64_t boards) const {
  if (is_picture()) std::get<PictureWriter>(writer_).require_room_for(boards);
}

void BoardOutput::flush() {
  std::visit([](auto& writer) { writer.flush(); }, writer_);
}

void BoardOutput::finish() {
  protect_result();
  std::visit([](auto& writer) { writer.finish(); }, writer_);
  output_.commit();
}

}  // namespace nqueens::cli
