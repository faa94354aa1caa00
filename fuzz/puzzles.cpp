#include <optional>

#include <nqueens/check.hpp>
#include <nqueens/error.hpp>
#include <nqueens/read.hpp>

#include "input.hpp"

namespace nqueens::fuzz {
namespace {

std::optional<Puzzle> outcome(std::string_view text, std::size_t step) {
  try {
    return parse_puzzle(source_of(text, step), "input", options_for(text.size()));
  } catch (const InputError& error) {
    require(std::string_view(error.what()).starts_with("input, line "));
    return std::nullopt;
  }
}

}  // namespace
}  // namespace nqueens::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nqueens::fuzz;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto puzzle = outcome(text, SIZE_MAX);
  require(puzzle == outcome(text, 1));
  if (!puzzle) return 0;
  require(puzzle->blocked.size() <= nqueens::kMaxBlockedSquares);
  // This throws for a square off the board, which a reader must never give.
  nqueens::find_contradiction(*puzzle);
  return 0;
}
