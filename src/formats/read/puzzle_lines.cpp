#include "formats/read/puzzle_lines.hpp"

#include <nqueens/error.hpp>

#include "formats/text.hpp"

namespace nqueens::formats {
namespace {

// Without the brackets and commas of an array.
std::string_view object_in(std::string_view line) {
  const std::string_view object = trimmed(line, "[], \t");
  return object.starts_with('{') && object.ends_with('}') ? object : line;
}

// With a solution but no difficulty, it is more likely somebody's answer.
bool is_json_puzzle(std::string_view object) {
  return object.starts_with('{') && object.ends_with('}') && contains(object, R"("n")") &&
         !contains(object, R"("answer")") && contains(object, R"("blocks")") &&
         contains(object, R"("solution")") == contains(object, R"("difficulty")");
}

}  // namespace

PuzzleLines::PuzzleLines(Source source)
    : source_(std::move(source)), text_(Decoder([this](std::span<char> buffer) {
        const std::size_t count = source_(buffer);
        if (seen_) seen_->append(buffer.data(), count);
        if (count == 0) source_ = source_of("");
        return count;
      })) {}

std::optional<Source> PuzzleLines::decline() {
  constexpr std::size_t kLongestLook = 1 << 20;
  while (is_one_of(text_.peek(), " \t\n") && seen_->size() < kLongestLook) text_.skip();
  const bool is_puzzle =
      is_one_of(text_.peek(), "[{") && is_json_puzzle(object_in(text_.peek_line(kLongestLook)));
  std::string seen = *std::exchange(seen_, std::nullopt);
  if (is_puzzle) return std::nullopt;
  return [seen = std::move(seen), given = std::size_t{0},
          rest = std::move(source_)](std::span<char> buffer) mutable {
    if (given == seen.size()) return rest(buffer);
    const std::size_t count = seen.copy(buffer.data(), buffer.size(), given);
    given += count;
    return count;
  };
}

std::optional<std::pair<Puzzle, std::int64_t>> PuzzleLines::next(const std::string& name,
                                                                 const ReadOptions& options) {
  text_.skip_any_of(" \t\n");
  if (text_.peek() == Scanner::kEnd) return std::nullopt;
  const Position start = text_.position();
  const std::string_view line = text_.peek_line(SIZE_MAX);
  const std::string_view object = object_in(line);
  try {
    Puzzle puzzle = parse_puzzle(source_of(object), name, options);
    text_.skip_within_line(line.size());
    return std::pair(std::move(puzzle), start.line);
  } catch (const ParseError& error) {
    const std::int64_t indent = start.column - 1 + (object.data() - line.data());
    throw ParseError(name, start.line, indent + error.column(), error.reason(), error.setting());
  }
}

}  // namespace nqueens::formats
