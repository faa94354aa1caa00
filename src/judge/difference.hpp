#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <nqueens/judge.hpp>

#include "judge/answer.hpp"

namespace nqueens::judging {

// How an answer is wrong. It is thrown from the place where that is found.
struct Difference {
  Judgement::Kind kind;
  std::int64_t line;
  std::string reason = {};
  // Both or neither, from `shown`.
  std::string expected = {};
  std::string found = {};
  std::optional<WrongBoard> board = {};
};

// The line of `text` around `offset`, in quotes, cut if long, and with all that is invisible, or
// only looks like ASCII, escaped as in C. A space becomes `space`.
std::string shown(std::string_view text, std::size_t offset, Language language,
                  std::string_view space = " ");

// The answer does not go on with `expected`, which is already fit to show.
Difference unexpected(const Answer& answer, std::string expected, Language language);

// Passes `text`, or throws a Difference.
void expect(Answer& answer, std::string_view text, Language language);

Judgement judgement_of(const Difference& difference, std::int64_t case_number, Language language);

}  // namespace nqueens::judging
