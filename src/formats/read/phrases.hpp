#pragma once

#include <optional>

#include "formats/read/item.hpp"

// Items that are a fixed pattern of words and numbers. Each call passes the tokens that it matches.
namespace nqueens::formats {

// A `pair`, an `entry` or a `chess` square.
std::optional<Item> match_square(Lexer& tokens, bool is_in_brackets);

// A whole line such as `a b c d` or `id,r1,r2,r3,score`.
std::optional<Item> match_header(Lexer& tokens);

// Of a word such as `b4` or `Qb4`, the file from 0.
std::optional<int> file_of(const Token& token);

}  // namespace nqueens::formats
