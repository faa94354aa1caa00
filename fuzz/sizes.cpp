#include <string>

#include <nqueens/error.hpp>
#include <nqueens/read.hpp>

#include "input.hpp"

namespace nqueens::fuzz {
namespace {

// Every size read, and then any error.
std::string outcome(std::string_view text, std::size_t step) {
  std::string result;
  try {
    SizeReader reader(source_of(text, step), "input", 32);
    while (const auto size = reader.next()) {
      require(*size >= 0 && *size <= 32);
      result += std::to_string(*size) + ' ';
    }
  } catch (const InputError& error) {
    require(std::string_view(error.what()).starts_with("input, line "));
    result += error.what();
  }
  return result;
}

void read_square(std::string_view text) {
  try {
    const auto [row, column] = parse_square(text, 8);
    require(row >= 0 && row < 8 && column >= 0 && column < 8);
  } catch (const InputError& error) {
    require(*error.what() != '\0');
  }
}

}  // namespace
}  // namespace nqueens::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nqueens::fuzz;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  require(outcome(text, SIZE_MAX) == outcome(text, 1));
  read_square(text);
  return 0;
}
