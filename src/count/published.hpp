#pragma once

#include <nqueens/number.hpp>

namespace nqueens::counting {

enum class Sequence { all, unique, half_turn, quarter_turn };

// Throws SystemError if `computed` differs from a published count for the empty board. This is
// the only use of the published counts: they never supply an answer.
void check_against_published(Sequence sequence, int size, Count computed);

}  // namespace nqueens::counting
