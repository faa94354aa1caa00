// What the host passes to the kernels of kernels.cu. Both compilers read this, nvcc as C++17.
//
// A *search* is one colour, one set of opening rows and one set of even columns. A launch does one
// step of many searches: its grid is [set of opening rows][set of even columns][span of pools].
#pragma once

#include <cstdint>

#include "kernel/device/sums.hpp"

namespace nqueens::kernel::cuda {

using Word = std::uint32_t;

constexpr Word kLanes = 32;        // In a warp.
constexpr Word kWarps = 8;         // In a block.
constexpr Word kChunk = 128;       // The states that a warp slices at once.
constexpr Word kColumns = 16;      // Of one parity, at most.
constexpr Word kMostRowSets = 10;  // Of one parity, in a launch.

// The diagonals of one colour that some queens leave free.
struct alignas(8) State {
  Word rising;
  Word falling;
};

// A half row: its open columns, and the bits in a State of its first square.
struct Row {
  Word open;
  Word rising;
  Word falling;
};

// One row or more for each search. Openings differ in their rows, and closings do not.
struct Rows {
  Row rows[kMostRowSets];
  Word count;
  Word stride;  // From one set of opening rows to the next: 1 or 0.
};

// A pool lies in an arena, with a bitmap of its safe states for each square that can come next:
//
//   first
//   v
//   | states, filled up | next row 0                          | next row 1 ...
//   | to a multiple of 4| column 0 | column 1 | ... column 15 |
//                         `-- a bit for each state, in whole chunks
struct alignas(8) Pool {
  Word first;
  Word size;
};

// An arena begins with this many *fillers*, states with no free diagonal, which pad short chunks.
// Pools begin at multiples of it too, so that they are aligned to the memory's 32-byte sectors.
constexpr Word kFillers = 4;
// Each hands out its own part of an arena, so that warps do not queue at one.
constexpr Word kCursors = 32;
constexpr Word kCursorStride = 8;

// A *link* is the number of a pool, or of a state in an arena, with the column of the next queen:
//
//   bit  31 ........ 5 | 4 .... 0
//            number    |  column
constexpr Word kColumnBits = 5;
constexpr Word kMostInArena = Word{1} << (32 - kColumnBits);

// The pools that one step made, for all its searches.
struct Level {
  Pool* pools;  // [search][set of columns]
  State* arena;
};

// The sets of columns of one size.
struct Layer {
  const Word* sets;
  const Word* links;  // [set][queen]: the set without that queen's column, and the column.
  Word count;
  Word queens;
};

// Anything but `running` makes the later kernels of a batch return at once.
enum class Status : Word { running, black_out_of_room, white_out_of_room, too_many, stopped };

// Adds one row's queen to the pools of a level.
struct Step {
  Level parents;
  Layer layer;
  Status* status;
  Word parents_in_search;  // 0 if all searches have the same one.
  Word span;               // The pools that one block makes.
  Word row_number;         // Among the next rows of the parents.
  Rows row;
};

// Where `extend` puts its pools.
struct Store {
  Level level;
  Word* cursors;
  Word cursor_room;  // In states.
  Status if_full;
  Rows next;
};

// The last two rows of one set of closing rows.
struct Tail {
  Row a;
  Row b;
  Word distances;  // A bit for each distance between columns at which their queens are safe.
  Word table;      // Its place among the tables of a search.
};

constexpr std::uint16_t kNoCell = 0xffff;

// Where the closings add their placements. A table has a *cell* for each set of odd columns.
struct Close {
  Word* tables;
  const std::uint16_t* cell_of;  // [any set of kColumns columns]
  Word opening_stride;           // Between the tables of neighbouring sets of opening rows.
  Word cells;
  Word columns;
  Word most_in_pool;  // More states than this could overflow a cell.
  Word tail_count;
  Tail tails[kMostRowSets];
};

// The cells that have weight with one set of even rows: a lesser key, then the same key.
struct Weighted {
  Word first_tied;
  Word end;
};

// The tables are [even rows][odd rows][even columns][cell], and there is a Sums for each.
struct Join {
  const Word* black;
  const Word* white;
  Sums* sums;
  Word cells;
  Word tables_for_even_rows;
  Word most_in_cell;
  Weighted weighted[kMostRowSets];
};

}  // namespace nqueens::kernel::cuda
