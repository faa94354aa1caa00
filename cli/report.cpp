#include "report.hpp"

#include <nlohmann/json.hpp>

#include "output.hpp"

namespace nqueens::cli {

std::vector<Option> report_options() {
  return std::vector<Option>{
             {"--format", "F", "The form of the result (default: text)", {"text", "json"}}} +
         output_options();
}

bool wants_json(const Arguments& arguments) {
  return chosen_format(arguments, {"text", "json"}, "text") == "json";
}

std::string json_text(const Json& value) {
  // A device's name need not be UTF-8.
  if (!value.is_structured()) return value.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string members;
  for (const auto& member : value.items()) {
    if (!members.empty()) members += ", ";
    if (value.is_object()) members += json_text(member.key()) + ": ";
    members += json_text(member.value());
  }
  return value.is_object() ? "{" + members + "}" : "[" + members + "]";
}

void report(const Arguments& arguments, const std::string& text) {
  Output output(arguments);
  output.write(text);
  output.commit();
}

}  // namespace nqueens::cli
