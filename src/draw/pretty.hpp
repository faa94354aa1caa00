#pragma once

#include <nqueens/draw.hpp>

#include "draw/scene.hpp"
#include "formats/text_buffer.hpp"

namespace nqueens::draw {

// Draws a board as text. Each square is three characters wide, and the middle one says what it
// holds, with or without colour, so that a board copied from a terminal can be read back:
//
//       1  2  3  4          1  2  3  4
//     ┌────────────┐      +------------+
//   1 │ · [♛] · ░░░│    1 | . [Q] . :::|    a given queen
//   2 │░░░ × ░░░ ♛ │    2 |::: x ::: Q |    a blocked square, a found queen
//   3 │!♛!░░░!♛!░░░│    3 |!Q!:::!Q!:::|    queens at fault
//   4 │░░░ · [?] · │    4 |::: . [?] . |    a given queen that the board lacks
//     └────────────┘      +------------+
void write_pretty(const Scene& scene, const DrawOptions& options, formats::TextBuffer& text);

}  // namespace nqueens::draw
