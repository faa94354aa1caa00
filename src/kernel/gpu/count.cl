// The colour split in OpenCL C 1.2. A work-group takes one job: the four line sets but for the odd
// columns. It tallies the lighter colour's placements by their odd columns, in local memory, then
// looks up each placement of the heavier colour there. Only the job's sums reach global memory.
//
// A work item searches with all its state in registers and no stack. When it runs out of work it
// draws the next prefix from a shared counter. Nothing relies on items running in step.

#define MOST_QUEENS 32  // Of one colour, and so the rows in its list.
#define MOST_TALLY (1U << 24)

// One row in the columns of one parity. Even columns are the low half of a mask, odd the high.
typedef struct {
  uint open;
  uchar half_shift;  // 0 or 16.
  uchar rising;      // The bits in a mask of diagonals of its first square.
  uchar falling;
  uchar radix;  // How many of its columns are free once the rows before it have their queens.
} Row;

typedef struct {
  Row rows[MOST_QUEENS];
  uint queens;
  uint prefix_rows;  // A prefix puts queens in this many rows.
  uint prefixes;
  uint is_white;
} Colour;

// Two row sets. Cells from `first_tied` on have another weight, and those from `end` on have none.
typedef struct {
  Colour light;
  Colour heavy;
  uint first_tied;
  uint end;
} Pair;

typedef struct {
  ulong below;
  ulong tied;
  ulong placements;
  ulong overflowed;
} Sums;

typedef struct {
  uint columns;
  ulong diagonals;
  ulong recent;  // The column of each queen, four bits each, the latest lowest,
  ulong older;   // and those that have been shifted out of `recent`.
} Queens;

uint lowest(uint bits) { return 31 - clz(bits & -bits); }

uint safe_squares(Row row, Queens queens) {
  const uint attacked = (uint)(queens.diagonals >> row.rising | queens.diagonals >> row.falling);
  return row.open & ~(queens.columns >> row.half_shift | attacked);
}

// Adds a queen, or takes her away.
void toggle(Row row, uint column, Queens* queens) {
  queens->columns ^= 1U << (column + row.half_shift);
  queens->diagonals ^= (1UL << row.rising | 1UL << row.falling) << column;
}

// Reads a prefix as digits, each of which picks among the free columns. Returns whether its
// queens are safe from each other.
bool place_prefix(local const Colour* colour, uint prefix, Queens* queens) {
  for (uint i = 0; i < colour->prefix_rows; ++i) {
    const Row row = colour->rows[i];
    uint free_columns = ~queens->columns >> row.half_shift;
    for (uint skip = prefix % row.radix; skip > 0; --skip) free_columns &= free_columns - 1;
    prefix /= row.radix;
    const uint column = lowest(free_columns);
    if ((safe_squares(row, *queens) >> column & 1) == 0) return false;
    toggle(row, column, queens);
  }
  return true;
}

// What the items of a work-group share while they search one colour.
typedef struct {
  local const Pair* pair;
  local uint* tallies;
  local uint* drawn;  // The number of prefixes taken so far.
  global const ushort* cell_of;
  uint all_even;
  uint all_odd;
  uint black_even;
} Job;

void meet(const Job* job, bool is_heavy, uint black_odd, Sums* sums) {
  const uint cell = job->cell_of[black_odd];
  if (cell >= job->pair->end) return;
  ++sums->placements;
  if (is_heavy) {
    const uint tally = job->tallies[cell];
    if (cell < job->pair->first_tied) {
      sums->below = add_sat(sums->below, (ulong)tally);
    } else {
      sums->tied = add_sat(sums->tied, (ulong)tally);
    }
  } else if (atomic_inc(&job->tallies[cell]) >= MOST_TALLY) {
    sums->overflowed = 1;
  }
}

// Meets every placement under the prefixes that leave the remainder `slice` by `slices`.
void search(const Job* job, bool is_heavy, uint slice, uint slices, Sums* sums) {
  local const Colour* colour = is_heavy ? &job->pair->heavy : &job->pair->light;
  const uint flip = colour->is_white ? job->all_odd : 0;
  const uint closed_even = ~(colour->is_white ? job->all_even ^ job->black_even : job->black_even);
  if (colour->queens == 0) {
    if (slice == 0 && get_local_id(0) == 0) meet(job, is_heavy, flip, sums);
    return;
  }

  const uint top = colour->prefix_rows;
  const uint last = colour->queens - 1;
  Queens queens = {0, 0, 0, 0};
  uint depth = top;
  uint untried = 0;  // The squares left in the row at `depth`.
  for (;;) {
    if (untried == 0 && depth == top) {
      const uint prefix = atomic_inc(job->drawn) * slices + slice;
      if (prefix >= colour->prefixes) return;
      queens.columns = closed_even & 0xFFFF;
      queens.diagonals = 0;
      if (place_prefix(colour, prefix, &queens)) untried = safe_squares(colour->rows[top], queens);
    } else if (untried != 0 && depth == last) {
      const uint columns = queens.columns | (untried & -untried) << colour->rows[last].half_shift;
      untried &= untried - 1;
      meet(job, is_heavy, columns >> 16 ^ flip, sums);
    } else {
      // A step down and a step back share their instructions, so that neighbours stay together.
      const bool down = untried != 0;
      const uint column = down ? lowest(untried) : (uint)queens.recent & 15;
      const ulong recent = queens.recent;
      queens.recent = down ? recent << 4 | column : recent >> 4 | queens.older << 60;
      queens.older = down ? queens.older << 4 | recent >> 60 : queens.older >> 4;
      toggle(colour->rows[down ? depth : depth - 1], column, &queens);
      depth = down ? depth + 1 : depth - 1;
      untried = safe_squares(colour->rows[depth], queens) & (down ? ~0U : ~1U << column);
    }
  }
}

// Job j is slice j % slices of the heavier colour, for one pair and one set of even columns.
kernel void count_jobs(global const Pair* pairs, global const uint* even_columns,
                       global const ushort* cell_of, global Sums* results, local uint* tallies,
                       local Sums* item_sums, uint first_job, uint column_sets, uint slices,
                       uint all_even, uint all_odd) {
  local Pair pair;
  local uint drawn[2];
  const uint number = first_job + get_group_id(0);
  const uint slice = number % slices;
  const uint item = get_local_id(0);
  const uint items = get_local_size(0);

  global const Pair* source = &pairs[number / slices / column_sets];
  event_t copied = async_work_group_copy((local uint*)&pair, (global const uint*)source,
                                         sizeof(Pair) / sizeof(uint), 0);
  wait_group_events(1, &copied);
  for (uint cell = item; cell < source->end; cell += items) tallies[cell] = 0;
  if (item == 0) drawn[0] = drawn[1] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  Job job = {&pair,
             tallies,
             &drawn[0],
             cell_of,
             all_even,
             all_odd,
             even_columns[number / slices % column_sets]};
  Sums sums = {0, 0, 0, 0};
  search(&job, false, 0, 1, &sums);
  if (slice != 0) sums.placements = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  job.drawn = &drawn[1];
  search(&job, true, slice, slices, &sums);
  item_sums[item] = sums;
  barrier(CLK_LOCAL_MEM_FENCE);

  if (item != 0) return;
  for (uint other = 1; other < items; ++other) {
    sums.below = add_sat(sums.below, item_sums[other].below);
    sums.tied = add_sat(sums.tied, item_sums[other].tied);
    sums.placements += item_sums[other].placements;
    sums.overflowed |= item_sums[other].overflowed;
  }
  if (sums.below == ULONG_MAX || sums.tied == ULONG_MAX) sums.overflowed = 1;
  results[number] = sums;
}
