#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace nqueens::formats {

// What words say about the data beside them. A word may have several roles, and so may a phrase.
using Roles = std::uint32_t;

namespace role {
inline constexpr Roles kUnknown = 1 << 0;
inline constexpr Roles kFiller = 1 << 1;  // Says nothing.
inline constexpr Roles kQueens = 1 << 2;
inline constexpr Roles kBlocked = 1 << 3;
inline constexpr Roles kNot = 1 << 4;
inline constexpr Roles kRow = 1 << 5;
inline constexpr Roles kColumn = 1 << 6;
inline constexpr Roles kVariable = 1 << 7;  // With an index, it may hold a queen's column.
inline constexpr Roles kBoard = 1 << 8;
inline constexpr Roles kSolution = 1 << 9;
inline constexpr Roles kAnswer = 1 << 10;  // The one board that counts.
inline constexpr Roles kTotal = 1 << 11;
inline constexpr Roles kNone = 1 << 12;
inline constexpr Roles kMeasure = 1 << 13;  // Its numbers are about the search, not the board.
inline constexpr Roles kOtherGame = 1 << 14;
inline constexpr Roles kRule = 1 << 15;        // As the name of a value, it would change the game.
inline constexpr Roles kOtherPiece = 1 << 23;  // Another game in a puzzle, though not in an essay.
inline constexpr Roles kDerived = 1 << 24;     // Its lists are worked out from a board.
inline constexpr Roles kIndexing = 1 << 25;
inline constexpr Roles kPlace = 1 << 26;
inline constexpr Roles kMove = 1 << 27;  // Its squares are steps of a search.
// The names in a model's data.
inline constexpr Roles kSize = 1 << 16;
inline constexpr Roles kBase = 1 << 17;
inline constexpr Roles kRange = 1 << 18;  // A fact that lists the rows.
inline constexpr Roles kFromZero = 1 << 19;
inline constexpr Roles kDiagonals = 1 << 20;
inline constexpr Roles kBlockedCount = 1 << 21;
inline constexpr Roles kDiagonalCount = 1 << 22;
}  // namespace role

// Of one word in any case, or of all the parts of a name such as `given_queens`.
Roles roles_of(std::string_view word);

// Whether a line gives a symbol another meaning than ours, as `X = queen` and `1 means blocked` do.
bool redefines_symbol(std::string_view line);

// The base that a phrase such as `0-indexed` or `one-based` states.
std::optional<int> base_stated_in(std::string_view text);

}  // namespace nqueens::formats
