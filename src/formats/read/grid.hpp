#pragma once

#include <optional>

#include "formats/read/itemiser.hpp"
#include "formats/read/parsed_board.hpp"

namespace nqueens::formats {

// Whether the item `ahead` is the first row of a picture, or a line that looks like one.
bool starts_grid(Items& items, std::size_t ahead, const Context& context);

// Whether a picture with about so many columns starts there, and is more than rules and margins.
bool starts_grid_of_width(Items& items, std::size_t ahead, int width, const Context& context);

// Reads that picture. `columns` is how many its header names, or 0, and `grid_above` the size of
// one that ended on the line before. Nothing if the lines are only a banner or a margin.
std::optional<ParsedBoard> read_grid(Items& items, const Context& context, int columns,
                                     int grid_above);

// FEN is a picture too, with numbers for its runs of empty squares.
ParsedBoard read_fen(Items& items, const Context& context);

}  // namespace nqueens::formats
