#include "formats/decoder.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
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
    read_mark();
    decode(text);
  }
  while (text.size() == before && !exhausted_) {
    read_more();
    decode(text);
  }
  return text.size() > before;
}

bool Decoder::read_more() {
  std::array<char, std::size_t{1} << 15> buffer;
  const std::size_t size = exhausted_ ? 0 : source_(buffer);
  bytes_.append(buffer.data(), size);
  exhausted_ = size == 0;
  return !exhausted_;
}

// It reads no further than a mark could go, since a typist may not have written more.
void Decoder::read_mark() {
  unit_ = 1;
  for (const auto mark : {"\xFF\xFE\0\0"sv, "\0\0\xFE\xFF"sv, "\xFF\xFE"sv, "\xFE\xFF"sv}) {
    while (bytes_.size() < mark.size() && mark.starts_with(bytes_) && read_more()) {
    }
    if (!bytes_.starts_with(mark)) continue;
    unit_ = mark.size();
    big_endian_ = mark.back() == '\xFF';
    return;
  }
}

std::u32string Decoder::take_units() {
  std::u32string units(bytes_.size() / unit_, 0);
  for (std::size_t i = 0; i < units.size() * unit_; ++i) {
    const std::size_t place = big_endian_ ? unit_ - 1 - i % unit_ : i % unit_;
    units[i / unit_] |= char32_t{static_cast<unsigned char>(bytes_[i])} << 8 * place;
  }
  // The first of a surrogate pair waits for the second.
  if (!exhausted_ && !units.empty() && units.back() >> 10 == 0xD800 >> 10) units.pop_back();
  bytes_.erase(0, units.size() * unit_);
  return units;
}

void Decoder::decode(std::string& text) {
  if (unit_ == 1) return (void)bytes_.erase(0, put_all(bytes_, exhausted_, text));
  const std::u32string units = take_units();
  std::string narrow;
  bool is_damaged = exhausted_ && !bytes_.empty();
  try {
    unit_ == 2 ? utf8::utf16to8(units.begin(), units.end(), std::back_inserter(narrow))
               : utf8::utf32to8(units.begin(), units.end(), std::back_inserter(narrow));
  } catch (const utf8::exception&) {
    is_damaged = exhausted_ = true;
  }
  // Readers refuse zero bytes as not text, and can say where.
  if (is_damaged) narrow.append(2, '\0');
  put_all(narrow, true, text);
}

std::size_t Decoder::put_all(std::string_view bytes, bool is_whole, std::string& text) {
  std::string_view rest = bytes;
  if (!after_return_ && !after_control_z_ && needs_no_decoding(rest))
    text += std::exchange(rest, {});
  const auto may_be_cut = [&] {
    return !is_whole && rest.size() < kLongestCharacter &&
           std::ranges::all_of(rest, [](unsigned char byte) { return byte >= 0x80; });
  };
  while (!rest.empty() && !may_be_cut()) {
    const Character next = first_character(rest);
    put(characters_ == plain ? plain_form(next.code) : next.code, text);
    rest.remove_prefix(next.length);
  }
  return bytes.size() - rest.size();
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

std::string decoded(std::string_view bytes, Decoder::Characters characters) {
  Decoder decoder(source_of(bytes), characters);
  std::string text;
  while (decoder.append_to(text)) {
  }
  return text;
}

}  // namespace nqueens::formats
