
#include <nqueens/error.hpp>
#include <nqueens/number.hpp>
#include <nqueens/read.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"
#include "formats/scanner.hpp"

namespace nqueens {

class SizeReader::State {
 public:
  State(Source source, std::string name, int largest)
      : text_(formats::Decoder(std::move(source))),
        name_(std::move(name)),
        largest_(std::max(largest, 0)) {}

  std::optional<int> next() {
    text_.skip_any_of(" \t\n,;\"");
    if (text_.peek() == formats::Scanner::kEnd) return std::nullopt;
    const std::string_view word = next_word();
    const Count size = parse(word);
    if (size > static_cast<Count>(largest_)) {
      fail(formatted("{} is past the limit of N = {}", quote(word), largest_));
    }
    text_.skip(word.size());
    return static_cast<int>(size);
  }

 private:
  // 1,000 stays one word, to be refused: as two sizes, its second would end the input unnoticed.
  std::string_view next_word() {
    const std::size_t length = text_.peek_word(",;\"").size();
    bool has_thousands = text_.peek(length) == ',';
    for (std::size_t i = 1; i <= 3 && has_thousands; ++i) {
      has_thousands = formats::is_digit(text_.peek(length + i));
    }
    return has_thousands ? text_.peek_word("") : text_.at_hand().substr(0, length);
  }

  [[nodiscard]] Count parse(std::string_view word) const {
    try {
      return parse_number(word.substr(word.size() > 1 && word[0] == '+' ? 1 : 0));
    } catch (const InputError& error) {
      fail(word.find('\0') < word.size() ? std::string(formats::kNotText.english) : error.what());
    }
  }

  [[noreturn]] void fail(std::string reason) const {
    throw ParseError(name_, text_.position().line, text_.position().column, std::move(reason));
  }

  formats::Scanner text_;
  std::string name_;
  int largest_;
};

SizeReader::SizeReader(Source source, std::string name, int largest)
    : state_(std::make_unique<State>(std::move(source), std::move(name), largest)) {}
SizeReader::~SizeReader() = default;

std::optional<int> SizeReader::next() { return state_->next(); }

}  // namespace nqueens
