#pragma once

namespace nqueens::solving {

// The column of a row's queen in a solution of the empty board, for any size but 2 and 3. This is
// the construction of Hoffman, Loessi and Moore: two staircases of knight's moves.
constexpr int constructed_column(int size, int row) {
  // An odd board is the even one within it, which leaves the long diagonal free for a corner.
  const int even = size - size % 2;
  if (row == even) return even;
  const int half = even / 2;
  if (even % 6 != 2) return row < half ? 2 * row + 1 : 2 * (row - half);
  // Here the plain staircases would share a diagonal, so they start in the middle and wrap round.
  const int shifted = 2 * (row < half ? row : even - 1 - row) + half - 1;
  const int column = shifted < even ? shifted : shifted - even;
  return row < half ? column : even - 1 - column;
}

}  // namespace nqueens::solving
