#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include <nqueens/board.hpp>
#include <nqueens/number.hpp>

#include "kernel/counter.hpp"

namespace nqueens::sampling {

// One of a count's twelfths, and where its board is wanted.
struct Draw {
  Count rank = 0;
  std::size_t slot = 0;
};

// Part of a count. It holds the ranks from `first` to just before `first + twelfths`.
struct Share {
  Count first = 0;
  Count twelfths = 0;
  std::span<const Draw> draws;  // Those within it, in order of rank.

  // Splits off the first so many twelfths. Throws SystemError if there are too few.
  Share take(Count part);
};

// Takes a draw's queens, in any order. Given queens may be left out.
using Found = std::function<void(std::size_t slot, std::span<const Square> queens)>;

// Finds the board of each draw in a unit. Throws Stopped, and SystemError if the unit's solutions
// do not add up to its share.
void unrank(const plan::Unit& unit, const Share& share, kernel::Counter& counter,
            const Found& found, const parallel::StopCheck& stop);

}  // namespace nqueens::sampling
