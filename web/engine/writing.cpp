#include <map>

#include <nqueens/draw.hpp>
#include <nqueens/trace.hpp>
#include <nqueens/write.hpp>

#include "calls.hpp"

namespace nqueens::web {

Json spell(const Json& request) {
  static const std::map<std::string, PictureFormat> pictures = {{"pretty", PictureFormat::pretty},
                                                                {"svg", PictureFormat::svg}};
  static const std::map<std::string, Format> boards = {{"grid", Format::grid},
                                                       {"compact", Format::compact},
                                                       {"line", Format::line},
                                                       {"json", Format::json},
                                                       {"fen", Format::fen}};
  static const std::map<std::string, PuzzleFormat> puzzles = {{"puzzle", PuzzleFormat::json},
                                                              {"cnf", PuzzleFormat::cnf},
                                                              {"lp", PuzzleFormat::lp},
                                                              {"mzn", PuzzleFormat::mzn}};
  const std::string format = request.at("format");
  Puzzle puzzle = puzzle_in(request);
  const Board board = {puzzle.size, puzzle.queens};
  std::string text;
  if (pictures.contains(format)) {
    puzzle.queens.resize(request.at("given"));
    PictureWriter writer(append_to(text), puzzle, {.format = pictures.at(format)});
    writer.write(board);
    writer.finish();
  } else if (boards.contains(format)) {
    BoardWriter writer(append_to(text), {.format = boards.at(format)});
    if (format == "line" || format == "fen") puzzle.blocked.clear();
    writer.write(board, puzzle.blocked);
    writer.finish();
  } else {
    write_puzzle(append_to(text), puzzle, puzzles.at(format));
  }
  return text;
}

// The data of the page that `trace` writes, for the same player.
Json record_search(const Json& request) {
  constexpr std::string_view kStart = R"(id="trace">)";
  std::string page;
  write_trace(append_to(page), puzzle_in(request),
              {.format = TraceFormat::html, .control = control()});
  const std::size_t start = page.find(kStart) + kStart.size();
  return page.substr(start, page.find("</script>", start) - start);
}

}  // namespace nqueens::web
