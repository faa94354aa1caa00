#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <nqueens/read.hpp>

#include "formats/scanner.hpp"

namespace nqueens::formats {

// Reads JSON puzzles, one on each line, as `generate` and `export` write them.
class PuzzleLines {
 public:
  explicit PuzzleLines(Source source);
  PuzzleLines(const PuzzleLines&) = delete;
  PuzzleLines& operator=(const PuzzleLines&) = delete;

  // Looks at the first line. If it is no such puzzle, gives back the whole text, for another
  // reader.
  std::optional<Source> decline();

  // The next puzzle and its line, or nothing at the end. Throws ParseError.
  std::optional<std::pair<Puzzle, std::int64_t>> next(const std::string& name,
                                                      const ReadOptions& options);

 private:
  Source source_;
  std::optional<std::string> seen_ = "";  // Kept until `decline`.
  Scanner text_;
};

}  // namespace nqueens::formats
