#pragma once

#include <optional>

#include <nqueens/number.hpp>

namespace nqueens::counting {

enum class Sequence { all, unique, half_turn, quarter_turn };

// These are the only uses of the published counts: they check an answer, and never supply one.

// Whether `count` is the published one for the empty board. Nothing if none is published.
std::optional<bool> is_published(Sequence sequence, int size, Count count);

// Throws SystemError if `computed` differs from it.
void check_against_published(Sequence sequence, int size, Count computed);

}  // namespace nqueens::counting
