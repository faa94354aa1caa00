#include "report.hpp"

#include <nlohmann/json.hpp>

#include "output.hpp"

namespace nqueens::cli {

std::vector<Option> report_options() {
  return std::vector<Option>{
             {"--format", "F", "The form of the result (default: text)", {"text", "json"}}} +
         common_options();
}

bool wants_json(const Arguments& arguments) {
  return chosen_format(arguments, {"text", "json"}, "text") == "json";
}

// The library puts spaces only where it also breaks lines. A device's name need not be UTF-8.
std::string json_text(const Json& value) {
  std::string text = value.dump(0, ' ', false, Json::error_handler_t::replace);
  for (std::size_t at = 0; (at = text.find(",\n", at)) != std::string::npos;) text[++at] = ' ';
  std::erase(text, '\n');
  return text;
}

}  // namespace nqueens::cli
