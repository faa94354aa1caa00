#pragma once

#include "draw/picture.hpp"
#include "draw/scene.hpp"

namespace nqueens::draw {

inline constexpr Colour kPaper = 0xFFFFFF;
inline constexpr Colour kLightSquare = 0xF1F4F9;
inline constexpr Colour kDarkSquare = 0xB3C4DC;
inline constexpr Colour kFaintSquare = 0xDCE4F0;
inline constexpr Colour kInk = 0x1B2A47;
inline constexpr Colour kLabel = 0x5A6985;
inline constexpr Colour kGiven = 0xB86A08;
inline constexpr Colour kBlocked = 0x6B7280;
inline constexpr Colour kFault = 0xD1242F;

// Every figure here fills a square of side 1, with its top left corner at the origin.

Path crown();

// A found queen is a crown, a given one is a crown on a disc, and a missing one is an empty ring.
const Figure& figure_of(const Piece& piece);

// A cross. On a square that is taken, it is wide enough to show round the queen.
const Figure& blocked_square(bool is_taken);

// The light and dark squares of a whole board, each of side 1.
Figure chequers(int size);

}  // namespace nqueens::draw
