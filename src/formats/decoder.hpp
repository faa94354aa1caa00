#pragma once

#include <string>
#include <string_view>

#include <nqueens/stream.hpp>

namespace nqueens::formats {

// Turns a file, however it was saved, into plain UTF-8: lines end in '\n', byte-order marks are
// gone, and each full-width or typographic character is the ASCII one that it stands for.
class Decoder {
 public:
  // With `as_written`, only the encoding and the line ends change.
  enum Characters { plain, as_written };
  explicit Decoder(Source source, Characters characters = plain)
      : source_(std::move(source)), characters_(characters) {}

  // Appends some text, reading no more than that takes. False at the end.
  bool append_to(std::string& text);

 private:
  bool read_more();
  void detect_encoding();
  void decode(std::string& text);
  void put(char32_t character, std::string& text);

  Source source_;
  Characters characters_;
  std::string bytes_;  // Read, but not yet decoded.
  bool exhausted_ = false;
  std::size_t unit_ = 0;  // Bytes in a code unit, once known.
  bool big_endian_ = false;
  bool after_return_ = false;
  bool after_control_z_ = false;
};

// The text must outlive it.
Source source_of(std::string_view text);

// All of a short text, such as an argument.
std::string decoded(std::string_view bytes);

}  // namespace nqueens::formats
