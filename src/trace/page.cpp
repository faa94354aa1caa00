#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "board/order.hpp"
#include "draw/figures.hpp"
#include "draw/svg.hpp"
#include "trace/writers.hpp"

namespace nqueens::tracing {
namespace {

constexpr std::string_view kMarkup =
#include "trace.html.inc"
    ;

constexpr std::string_view kPlayer =
#include "player.html.inc"
    ;

constexpr std::string_view kStyle =
#include "trace.css.inc"
    ;

constexpr std::string_view kScript =
#include "trace.js.inc"
    ;

nlohmann::json json_squares(const std::vector<Square>& squares) {
  nlohmann::json pairs = nlohmann::json::array();
  for (const auto [row, column] : in_reading_order(squares)) pairs.push_back({row, column});
  return pairs;
}

nlohmann::json contradiction_in(const Puzzle& puzzle, int base) {
  const auto english = find_contradiction(puzzle, base, Language::english);
  const auto chinese = find_contradiction(puzzle, base, Language::chinese);
  if (!english || !chinese) return nullptr;
  return {{"en", *english}, {"zh", *chinese}};
}

// The `TraceData` of recording.js.
nlohmann::json json_of(const Puzzle& puzzle, const TraceOptions& options) {
  nlohmann::json steps = nlohmann::json::array();
  int count = 0;
  trace(puzzle, [&](const Step& step) {
    if (++count > kMaxPageSteps) return false;
    const auto [columns, left, right, allowed, open] = step.masks;
    steps.push_back({step.kind, step.square.column, columns, left, right, allowed, open});
    return true;
  });
  return {{"size", puzzle.size},
          {"base", options.base},
          {"title", options.title},
          {"given", json_squares(puzzle.queens)},
          {"blocked", json_squares(puzzle.blocked)},
          {"crown", draw::svg_path_data(draw::crown())},
          {"contradiction", contradiction_in(puzzle, options.base)},
          {"cut", count > kMaxPageSteps},
          {"steps", std::move(steps)}};
}

// With `<` escaped, no text can end the script element that holds it, or open a comment there.
std::string script_text(const nlohmann::json& json) {
  std::string text;
  for (const char letter : json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
    text += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return text;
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
  const std::string json = script_text(json_of(puzzle, options));
  if (options.format == TraceFormat::json) return (void)(text << json << "\n");
  std::string_view rest = write_up_to("<!-- style -->", kMarkup, text);
  text << "<style>\n" << kStyle << "</style>";
  rest = write_up_to("<!-- player -->", rest, text);
  text << kPlayer;
  rest = write_up_to("<!-- scripts -->", rest, text);
  text << R"(<script type="application/json" id="trace">)" << json << "</script>\n";
  text << "<script>\n" << kScript << "</script>\n" << rest;
}

}  // namespace nqueens::tracing
