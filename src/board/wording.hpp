#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <nqueens/error.hpp>
#include <nqueens/language.hpp>

#include "board/formatted.hpp"
#include "board/quote.hpp"

// A message's languages stand side by side where it is used, so that neither can be forgotten.
namespace nqueens {

struct Phrase {
  std::string_view english;
  std::string_view chinese;

  [[nodiscard]] std::string_view in(Language language) const {
    return language == Language::chinese ? chinese : english;
  }
};

// For one that is worded before its reader's language is known. Only those that no call shows in
// Chinese, such as a puzzle's mistakes, may have just the English.
struct Message {
  Message(std::string only = {}) : english(std::move(only)) {}
  Message(const char* only) : english(only) {}
  Message(Phrase phrase) : english(phrase.english), chinese(phrase.chinese) {}

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::chinese && !chinese.empty() ? chinese : english;
  }

  std::string english;
  std::string chinese;
};

template <typename... Values>
Message in_both(fmt::format_string<const Values&...> english,
                fmt::format_string<const Values&...> chinese, const Values&... values) {
  return Phrase{formatted(english, values...), formatted(chinese, values...)};
}

template <typename... Values>
std::string say(Language language, fmt::format_string<const Values&...> english,
                fmt::format_string<const Values&...> chinese, const Values&... values) {
  return formatted(language == Language::chinese ? chinese : english, values...);
}

// An error's reason, with its place in the text of this name.
inline std::string placed(const ParseError& error, std::string_view name, Language language) {
  return say(language, "{}, line {}, column {}: {}", "{}，第 {} 行，第 {} 列：{}", printable(name),
             error.line(), error.column(), error.reason());
}

}  // namespace nqueens
