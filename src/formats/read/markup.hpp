#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens::formats {

// Blanks out what surrounds data without being part of it: colour codes, tags, LaTeX, Markdown, log
// prefixes and comments. Every other byte keeps its place, so messages can give its column.
class MarkupBlanker {
 public:
  // `## Words` is a heading in prose, and a comment in a puzzle.
  explicit MarkupBlanker(bool keeps_headings) : keeps_headings_(keeps_headings) {}

  // Takes a line, or the next piece of a very long one. Returns the text of any comment in it.
  std::string blank_markup(std::string& text, bool starts_line);

  [[nodiscard]] bool is_in_comment() const { return !comment_end_.empty(); }
  [[nodiscard]] bool is_in_block_comment() const { return comment_end_.size() == 2; }

 private:
  std::string remove_comments(std::string& text, bool starts_line);

  bool keeps_headings_;
  std::string_view comment_end_;
  std::optional<bool> is_dimacs_;  // Whether `c` starts a comment. The first words settle it.
};

}  // namespace nqueens::formats
