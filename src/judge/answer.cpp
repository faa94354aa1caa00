#include "judge/answer.hpp"

#include <algorithm>
#include <array>

#include <nqueens/error.hpp>

#include "board/wording.hpp"
#include "formats/decoder.hpp"
#include "formats/text.hpp"

namespace nqueens::judging {
namespace {

std::string without_windows_marks(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return formats::decoded(bytes, formats::Decoder::as_written);
  }
  std::size_t kept = 0;
  for (std::size_t i = bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < bytes.size(); ++i) {
    if (bytes[i] != '\r' || bytes[i + 1] != '\n') bytes[kept++] = bytes[i];
  }
  bytes.resize(kept);
  return bytes;
}

}  // namespace

bool is_number(std::string_view word) {
  const std::string_view digits = word.substr(int{word.starts_with('-')});
  return word == "0" ||
         (!digits.empty() && digits[0] != '0' && std::ranges::all_of(digits, formats::is_digit));
}

std::size_t end_of_spacing(std::string_view text, std::size_t from) {
  return formats::end_of(text, from, is_spacing);
}

std::string read_answer(const Source& source, Language language) {
  std::string bytes;
  std::array<char, std::size_t{1} << 16> block;
  while (const std::size_t size = source(block)) {
    if (bytes.size() + size > kMaxAnswerBytes) {
      throw InputError(
          say(language, "the answer is past the limit of {} MiB; does the program ever stop?",
              "答案超出了 {} MiB 的限制；程序是否陷入了死循环？", kMaxAnswerBytes >> 20));
    }
    bytes.append(block.data(), size);
  }
  return without_windows_marks(std::move(bytes));
}

std::string_view Answer::word() const {
  const std::size_t end = formats::end_of(text_, offset_, [](char c) { return !is_spacing(c); });
  return text_.substr(offset_, end - offset_);
}

bool Answer::is_at_lone_word() const {
  Answer ahead = *this;
  ahead.skip(word().size());
  return !at_end() && (ahead.at_end() || ahead.line_ > line_);
}

void Answer::skip(std::size_t count) {
  const std::size_t from = offset_ + count;
  offset_ = end_of_spacing(text_, from);
  line_ += at_end() ? int{count > 0} : std::ranges::count(text_.substr(from, offset_ - from), '\n');
}

bool Answer::accept(std::string_view text) {
  Answer ahead = *this;
  for (std::size_t i = end_of_spacing(text, 0); i < text.size(); i = end_of_spacing(text, i + 1)) {
    if (ahead.peek() != text[i]) return false;
    const bool ends_number =
        formats::is_digit(text[i]) && !formats::is_digit(formats::at(text, i + 1));
    if (ends_number && formats::is_digit(formats::at(text_, ahead.offset_ + 1))) return false;
    ahead.skip(1);
  }
  *this = ahead;
  return true;
}

}  // namespace nqueens::judging
