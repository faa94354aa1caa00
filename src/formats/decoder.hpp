#pragma once

#include <string>
#include <string_view>

#include <nqueens/stream.hpp>

namespace nqueens::formats {

// Turns a file into plain UTF-8. It is UTF-16 or UTF-32 if its byte-order mark says so. Lines end
// in '\n', the mark is gone, and each full-width or typographic character is the ASCII one that it
// stands for.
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
  void read_mark();
  std::u32string take_units();
  void decode(std::string& text);
  // Returns how many bytes it used.
  std::size_t put_all(std::string_view bytes, bool is_whole, std::string& text);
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

// All of a short text, such as an argument.
std::string decoded(std::string_view bytes, Decoder::Characters characters = Decoder::plain);

}  // namespace nqueens::formats
