#include <fmt/core.h>

#include <string>
#include <string_view>

#include "draw/figures.hpp"
#include "draw/scene.hpp"
#include "draw/svg.hpp"
#include "search/trace/writers.hpp"

namespace nqueens::search {
namespace {

constexpr std::string_view kMarkup =
#include "trace.html.inc"
    ;

constexpr std::string_view kStyle =
#include "trace.css.inc"
// Literals that stand side by side are joined.
#include "diagram.css.inc"
    ;

// In the order that they need each other.
constexpr std::string_view kScripts[] = {
#include "recording.js.inc"
    ,
#include "words.js.inc"
    ,
#include "board.js.inc"
    ,
#include "panels.js.inc"
    ,
#include "player.js.inc"
};

// With `<` escaped, no text can end the script element that holds it, or open a comment there.
std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) {
    const int code = letter & 0xFF;
    if (code < ' ' || letter == '"' || letter == '\\' || letter == '<') {
      json += fmt::format("\\u{:04x}", code);
    } else {
      json += letter;
    }
  }
  return json + '"';
}

std::string json_squares(const std::vector<Square>& squares) {
  std::string json;
  for (const auto [row, column] : squares) {
    json += fmt::format("{}[{},{}]", json.empty() ? "" : ",", row, column);
  }
  return "[" + json + "]";
}

// The `TraceData` of recording.js.
std::string json_of(const Puzzle& puzzle, const TraceOptions& options) {
  std::string steps;
  int count = 0;
  trace(puzzle, [&](const Step& step) {
    if (++count > kMaxPageSteps) return false;
    const auto [columns, left, right, allowed, open] = step.masks;
    steps +=
        fmt::format("{}[{},{},{},{},{},{},{}]", count > 1 ? ",\n" : "", static_cast<int>(step.kind),
                    step.square.column, columns, left, right, allowed, open);
    return true;
  });
  const Puzzle marks = draw::in_reading_order(puzzle);
  return fmt::format(R"({{"size":{},"base":{},"title":{},"given":{},"blocked":{},"crown":"{}",)"
                     R"("cut":{},"steps":[{}]}})",
                     puzzle.size, options.base, json_string(options.title),
                     json_squares(marks.queens), json_squares(marks.blocked),
                     draw::svg_path_data(draw::crown()), count > kMaxPageSteps, steps);
}

// Writes `markup` up to the slot, and returns what follows it.
std::string_view write_up_to(std::string_view slot, std::string_view markup,
                             formats::TextBuffer& text) {
  const std::size_t at = markup.find(slot);
  text << markup.substr(0, at);
  return markup.substr(at + slot.size());
}

}  // namespace

void write_trace_page(const Puzzle& puzzle, const TraceOptions& options,
                      formats::TextBuffer& text) {
  const std::string json = json_of(puzzle, options);
  std::string_view rest = write_up_to("<!-- style -->", kMarkup, text);
  text << "<style>\n" << kStyle << "</style>";
  rest = write_up_to("<!-- scripts -->", rest, text);
  text << R"(<script type="application/json" id="trace">)" << json << "</script>\n";
  for (const std::string_view script : kScripts) text << "<script>\n" << script << "</script>\n";
  text << rest;
}

}  // namespace nqueens::search
