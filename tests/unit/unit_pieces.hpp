#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <vector>

#include "board/random.hpp"
#include "plan/plan.hpp"

namespace nqueens::plan {

inline ColourUnit colour_unit(const Plan& plan, std::uint64_t number) {
  return std::get<ColourUnit>(plan.unit(number));
}

// A random unit, cut down to a few of its row sets and even-column sets.
inline ColourUnit random_piece(const Plan& plan, std::size_t most_sets, Random& random) {
  ColourUnit unit = colour_unit(plan, random.below(plan.units()));
  for (std::vector<LineSet>* sets : {&unit.even_rows, &unit.odd_rows, &unit.even_columns}) {
    // The last even rows have the greatest key, so the rest of the piece has weight with them.
    while (sets->size() > most_sets) {
      sets->erase(sets->begin() + random.below(sets->size() - 1));
    }
  }
  return unit;
}

// A piece of a large board that a plain count gets through in a moment, because some of its
// squares are closed, but that still holds solutions.
inline ColourUnit thinned_piece(const Plan& plan, Random& random) {
  for (;;) {
    ColourUnit unit = random_piece(plan, 2, random);
    const int size = unit.board.size;
    const int black = 2 * std::popcount(unit.even_rows.front().lines) - size % 2;
    if (std::abs(2 * black - size) > 2) continue;
    for (auto& row : unit.board.open) {
      for (int closed = 0; closed < size - 21; ++closed) {
        row[random.below(2)] &= ~(1U << random.below(size / 2));
      }
    }
    return unit;
  }
}

}  // namespace nqueens::plan
