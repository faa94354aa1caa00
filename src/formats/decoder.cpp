#include "formats/decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/unicode.hpp"

namespace nqueens::formats {
namespace {

using namespace std::string_view_literals;

constexpr char kControlZ = 0x1A;

// Has no early exit, so that it is vectorised.
bool needs_no_decoding(std::string_view bytes) {
  unsigned char unusual = 0;
  for (const unsigned char byte : bytes) {
    unusual |= static_cast<unsigned char>(byte >= 0x80 || (byte > '\n' && byte < ' '));
  }
  return unusual == 0;
}

}  // namespace

bool Decoder::append_to(std::string& text) {
  const std::size_t before = text.size();
  if (unit_ == 0) {
    detect_encoding();
    decode(text);
  }
  while (text.size() == before && !exhausted_) {
    read_more();
    decode(text);
  }
  return text.size() > before;
}

bool Decoder::read_more() {
  std::array<char, std::size_t{1} << 15> block;
  const std::size_t size = exhausted_ ? 0 : source_(block);
  bytes_.append(block.data(), size);
  exhausted_ = size == 0;
  return !exhausted_;
}

// Only the first line is looked at, since a typist has not yet written the second.
void Decoder::detect_encoding() {
  static constexpr std::size_t kEnough = 256;
  const auto find_either = [this](char one, char other, std::size_t from) {
    const std::string_view start = std::string_view(bytes_).substr(0, kEnough + 1);
    return std::min(start.find(one, from), start.find(other, from));
  };
  const auto line_end = [&] { return std::min(find_either('\r', '\n', 1), kEnough); };
  while (bytes_.size() <= line_end() && read_more()) {
  }
  // UTF-8 text has neither byte, and they are the high bytes of ASCII and full-width characters.
  const std::size_t high_byte = find_either('\0', '\xFF', 0);
  unit_ = 1;
  if (high_byte > line_end()) return;

  while (bytes_.size() < 4 && read_more()) {
  }
  const std::string_view start = std::string_view(bytes_).substr(0, 4);
  unit_ = start.starts_with("\0\0"sv) || start.ends_with("\0\0"sv) ? 4 : 2;
  if (unit_ == 4) {
    big_endian_ = start.starts_with("\0\0"sv);
  } else if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    big_endian_ = start.front() == '\xFE';
  } else {
    big_endian_ = high_byte % 2 == 0;
  }
}

void Decoder::decode(std::string& text) {
  std::string_view rest = bytes_;
  if (unit_ == 1 && !after_return_ && !after_control_z_ && needs_no_decoding(rest)) {
    text += std::exchange(rest, {});
  }
  while (!rest.empty()) {
    Character next =
        unit_ == 1 ? first_character(rest) : first_wide_character(rest, unit_, big_endian_);
    if (next.length == 0 && !exhausted_) break;
    if (next.length == 0) next = {kUnknownCharacter, rest.size()};
    put(characters_ == plain ? plain_form(next.code) : next.code, text);
    rest.remove_prefix(next.length);
  }
  bytes_.erase(0, bytes_.size() - rest.size());
}

void Decoder::put(char32_t character, std::string& text) {
  const bool completes_line_end = after_return_ && character == '\n';
  after_return_ = character == '\r';
  if (completes_line_end || is_invisible(character)) return;
  if (character == kControlZ) {
    after_control_z_ = true;
    return;
  }
  // Ctrl-Z ends a DOS file. With more text to come it is a stray byte, for the reader to report.
  if (character > ' ' && std::exchange(after_control_z_, false)) text += kControlZ;
  append_utf8(after_return_ ? '\n' : character, text);
}

Source source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
}

std::string decoded(std::string_view bytes) {
  Decoder decoder(source_of(bytes));
  std::string text;
  while (decoder.append_to(text)) {
  }
  return text;
}

}  // namespace nqueens::formats
