// The colour split in OpenCL C 1.2. A work-group takes one job: the four line sets but for the odd
// columns. It tallies the lighter colour's placements by their odd columns, in local memory, then
// looks up each placement of the heavier colour there. Only the job's sums reach global memory.
//
// The group first lists the prefixes: every safe way to fill the first few rows. A work item then
// searches below one, with all its state in registers and no stack, and draws the next when it runs
// out of work. Nothing relies on items running in step.

#define MOST_QUEENS 32      // Of one colour, and so the rows in its list.
#define MOST_PREFIX_ROWS 8  // A prefix holds the column of each in four bits.
#define MOST_TALLY (1U << 24)

// One row in the columns of one parity. Even columns are the low half of a mask, odd the high.
typedef struct {
  uint open;
  uchar half_shift;  // 0 or 16.
  uchar rising;      // The bits in a mask of diagonals of its first square.
  uchar falling;
  uchar unused;
} Row;

typedef struct {
  Row rows[MOST_QUEENS];
  uint queens;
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

Queens place_prefix(local const Colour* colour, uint closed_columns, uint prefix, uint rows) {
  Queens queens = {closed_columns, 0, 0, 0};
  for (uint i = 0; i < rows; ++i) toggle(colour->rows[i], prefix >> 4 * i & 15, &queens);
  return queens;
}

// One colour's counters, which start at 0.
typedef struct {
  uint found[MOST_PREFIX_ROWS];  // The prefixes that reach each row.
  uint drawn;                    // Those that items have taken.
} Counters;

typedef struct {
  local const uint* list;
  uint count;
  uint rows;
} Prefixes;

// What the items of a work-group share while they search one colour.
typedef struct {
  local const Pair* pair;
  local uint* tallies;
  local uint* lists;  // Two lists of prefixes, of `room` each.
  uint room;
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

// Adds a row at a time while the list has room, and leaves at least one row to search. The first
// two queens decide which of `slices` a prefix belongs to; there is always room for so few.
Prefixes list_prefixes(const Job* job, local const Colour* colour, local Counters* counters,
                       uint closed_columns, uint slice, uint slices) {
  Prefixes prefixes = {job->lists, 1, 0};
  for (uint row = 0; row < MOST_PREFIX_ROWS && row + 1 < colour->queens; ++row) {
    local uint* longer = job->lists + row % 2 * job->room;
    for (uint i = get_local_id(0); i < prefixes.count; i += get_local_size(0)) {
      const uint prefix = row == 0 ? 0 : prefixes.list[i];
      const Queens queens = place_prefix(colour, closed_columns, prefix, row);
      for (uint safe = safe_squares(colour->rows[row], queens); safe != 0; safe &= safe - 1) {
        if (row == 1 && (3 * prefix + lowest(safe)) % slices != slice) continue;
        const uint place = atomic_inc(&counters->found[row]);
        if (place < job->room) longer[place] = prefix | lowest(safe) << 4 * row;
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): another item cleared it.
    if (counters->found[row] > job->room) break;
    prefixes.list = longer;
    prefixes.count = counters->found[row];
    prefixes.rows = row + 1;
  }
  return prefixes;
}

// Meets every placement in one slice of a colour. All items must call it.
void search(const Job* job, bool is_heavy, local Counters* counters, uint slice, uint slices,
            Sums* sums) {
  local const Colour* colour = is_heavy ? &job->pair->heavy : &job->pair->light;
  const uint flip = colour->is_white ? job->all_odd : 0;
  const uint open_even = colour->is_white ? job->all_even ^ job->black_even : job->black_even;
  const uint closed = ~open_even & 0xFFFF;
  const Prefixes prefixes = list_prefixes(job, colour, counters, closed, slice, slices);
  if (colour->queens == 0) {
    if (slice == 0 && get_local_id(0) == 0) meet(job, is_heavy, flip, sums);
    return;
  }

  const uint top = prefixes.rows;
  const uint last = colour->queens - 1;
  Queens queens = {0, 0, 0, 0};
  uint depth = top;
  uint untried = 0;  // The squares left in the row at `depth`.
  for (;;) {
    if (untried == 0 && depth == top) {
      const uint drawn = atomic_inc(&counters->drawn);
      if (drawn >= prefixes.count) return;
      queens = place_prefix(colour, closed, top == 0 ? 0 : prefixes.list[drawn], top);
      untried = safe_squares(colour->rows[top], queens);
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
// `scratch` holds the lists of prefixes, and at the end each item's sums.
kernel void count_jobs(global const Pair* pairs, global const uint* even_columns,
                       global const ushort* cell_of, global Sums* results, local uint* tallies,
                       local Sums* scratch, uint first_job, uint column_sets, uint slices,
                       uint all_even, uint all_odd, uint room) {
  local Pair pair;
  local Counters counters[2];
  const uint number = first_job + get_group_id(0);
  const uint slice = number % slices;
  const uint item = get_local_id(0);
  const uint items = get_local_size(0);

  global const Pair* source = &pairs[number / slices / column_sets];
  event_t copied = async_work_group_copy((local uint*)&pair, (global const uint*)source,
                                         sizeof(Pair) / sizeof(uint), 0);
  wait_group_events(1, &copied);
  for (uint cell = item; cell < source->end; cell += items) tallies[cell] = 0;
  for (uint row = item; row < MOST_PREFIX_ROWS; row += items) {
    counters[0].found[row] = counters[1].found[row] = 0;
  }
  if (item == 0) counters[0].drawn = counters[1].drawn = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  Job job = {&pair,
             tallies,
             (local uint*)scratch,
             room,
             cell_of,
             all_even,
             all_odd,
             even_columns[number / slices % column_sets]};
  Sums sums = {0, 0, 0, 0};
  search(&job, false, &counters[0], 0, 1, &sums);
  if (slice != 0) sums.placements = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  search(&job, true, &counters[1], slice, slices, &sums);
  barrier(CLK_LOCAL_MEM_FENCE);

  scratch[item] = sums;
  barrier(CLK_LOCAL_MEM_FENCE);

  if (item != 0) return;
  for (uint other = 1; other < items; ++other) {
    sums.below = add_sat(sums.below, scratch[other].below);
    sums.tied = add_sat(sums.tied, scratch[other].tied);
    sums.placements += scratch[other].placements;
    sums.overflowed |= scratch[other].overflowed;
  }
  if (sums.below == ULONG_MAX || sums.tied == ULONG_MAX) sums.overflowed = 1;
  results[number] = sums;
}
