#pragma once

#include <string>
#include <string_view>

#include <nqueens/language.hpp>

#include "board/formatted.hpp"

// A message's languages stand side by side where it is used, so that neither can be forgotten.
namespace nqueens {

struct Phrase {
  std::string_view english;
  std::string_view chinese;

  [[nodiscard]] std::string_view in(Language language) const {
    return language == Language::chinese ? chinese : english;
  }
};

template <typename... Values>
std::string say(Language language, fmt::format_string<const Values&...> english,
                fmt::format_string<const Values&...> chinese, const Values&... values) {
  return formatted(language == Language::chinese ? chinese : english, values...);
}

}  // namespace nqueens
