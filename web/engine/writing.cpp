#include <nqueens/draw.hpp>
#include <nqueens/trace.hpp>
#include <nqueens/write.hpp>

#include "calls.hpp"

namespace nqueens::web {

// Those of text. `json` is a board's rows, so a puzzle's JSON has another name.
Value formats(const Value& /*request*/) {
  std::vector<std::string> names = names_of<Format>();
  names.insert(names.end(), {std::string(name_of(PictureFormat::pretty)), "puzzleJson"});
  for (const std::string& name : names_of<PuzzleFormat>()) {
    if (!find_named<Format>(name)) names.push_back(name);
  }
  return value_of(names);
}

Value spell(const Value& request) {
  const std::string name = text_in(request["format"]);
  Puzzle puzzle = puzzle_in(request);
  const Board board = {puzzle.size, puzzle.queens};
  std::string text;
  if (const auto picture = find_named<PictureFormat>(name)) {
    puzzle.queens.resize(request["given"].as<int>());
    PictureWriter writer(sink_into(text), puzzle, {*picture});
    writer.write(board);
    writer.finish();
  } else if (const auto format = find_named<Format>(name)) {
    BoardWriter writer(sink_into(text), {*format});
    if (format == Format::line || format == Format::fen) puzzle.blocked.clear();
    writer.write(board, puzzle.blocked);
    writer.finish();
  } else {
    write_puzzle(sink_into(text), puzzle,
                 find_named<PuzzleFormat>(name).value_or(PuzzleFormat::json));
  }
  return value_of(text);
}

// The recording that the page of `trace` holds, for the same player.
Value record_search(const Value& request) {
  std::string recording;
  write_trace(sink_into(recording), puzzle_in(request),
              {.format = TraceFormat::json, .control = control()});
  return value_of(recording);
}

}  // namespace nqueens::web
