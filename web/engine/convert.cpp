#include <cstdio>

#include "board/formatted.hpp"
#include "calls.hpp"

namespace nqueens::web {

std::vector<Square> squares_in(const Json& pairs) {
  std::vector<Square> squares;
  for (const Json& pair : pairs) squares.push_back({pair.at(0), pair.at(1)});
  return squares;
}

Puzzle puzzle_in(const Json& request) {
  const Json& puzzle = request.at("puzzle");
  return {puzzle.at("size"), squares_in(puzzle.at("queens")), squares_in(puzzle.at("blocked"))};
}

Language language_in(const Json& request) {
  return request.at("language") == "zh" ? Language::chinese : Language::english;
}

Json json_of(Square square) { return {square.row, square.column}; }

Json json_of(std::span<const Square> squares) {
  Json pairs = Json::array();
  for (const Square square : squares) pairs.push_back(json_of(square));
  return pairs;
}

Json json_of(const std::vector<Clash>& clashes) {
  Json pairs = Json::array();
  for (const auto& [first, second] : clashes) pairs.push_back({json_of(first), json_of(second)});
  return pairs;
}

Control control() {
  return {.threads = 1, .on_progress = [](const Progress& progress) {
            std::puts(formatted("{} {}", progress.done, progress.total).c_str());
          }};
}

Sink append_to(std::string& text) {
  return [&text](std::string_view bytes) { text += bytes; };
}

}  // namespace nqueens::web
