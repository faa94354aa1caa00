"""The units of ledger version 1, from docs/numbering.md alone. Lines count from 0."""

from collections import Counter, defaultdict, namedtuple
from itertools import combinations, count, product

EVEN_ROWS, ODD_ROWS, EVEN_COLUMNS, ODD_COLUMNS = KINDS = range(4)
RUN = 256
DESCENTS = 64

LineSet = namedtuple("LineSet", "lines pattern key share")


def attacks(a, b):
    rows, columns = abs(a[0] - b[0]), abs(a[1] - b[1])
    return a != b and (rows == 0 or columns == 0 or rows == columns)


def after(rows, queen):
    """The open columns of the other rows, once a queen is placed."""
    return {
        row: [column for column in columns if not attacks(queen, (row, column))]
        for row, columns in rows.items()
        if row != queen[0]
    }


def tightest(rows):
    return min(rows, key=lambda row: (len(rows[row]), row))


class Puzzle:
    def __init__(self, n, queens=(), blocks=()):
        self.n, self.queens, self.blocks = n, set(queens), set(blocks)
        self.contradictory = bool(self.queens & self.blocks) or any(
            attacks(a, b) for a, b in combinations(self.queens, 2)
        )
        self.free_rows = {r: [c for c in range(n) if (r, c) not in self.blocks] for r in range(n)}
        for queen in self.queens:
            self.free_rows = after(self.free_rows, queen)
        self.open = self.queens | {(r, c) for r in self.free_rows for c in self.free_rows[r]}
        self.symmetric = len(self.open) == n * n

    def solutions(self):
        """Each as a set of squares."""

        def complete(placed, rows):
            if not rows:
                yield placed
                return
            row = tightest(rows)
            for column in rows[row]:
                yield from complete(placed | {(row, column)}, after(rows, (row, column)))

        return [] if self.contradictory else list(complete(self.queens, self.free_rows))


# The plan colour-split


def line_sets(solution):
    black = [square for square in solution if sum(square) % 2 == 0]
    return [
        frozenset(square[kind // 2] for square in black if square[kind // 2] % 2 == kind % 2)
        for kind in KINDS
    ]


def pattern_of(n, parity, lines):
    inward = sorted(range(parity, n, 2), key=lambda line: -abs(4 * line - 2 * (n - 1) - n % 2))
    return sum(2**place for place, line in enumerate(inward) if line not in lines)


def least_squares(m, parity):
    return sum(sorted(x * x for x in range(-m, m + 1) if x % 2 == parity)[:m])


def is_family(puzzle, k):
    n = puzzle.n
    if puzzle.symmetric and n % 2 == 0 and 4 * k < n:
        return False
    b = 2 * k - n % 2
    diagonals = [(b, 0), (n - b, 1), (b, (n + 1) % 2), (n - b, n % 2)]
    return sum(least_squares(*some) for some in diagonals) <= n * (n * n - 1) // 3


def is_possible(puzzle, kind, lines):
    def has_open(line, colour):
        across = range((line + colour) % 2, puzzle.n, 2)
        return any(((line, x) if kind < EVEN_COLUMNS else (x, line)) in puzzle.open for x in across)

    return all(has_open(line, line not in lines) for line in range(kind % 2, puzzle.n, 2))


def rate(puzzle, k, kind, lines):
    """The set with its key and share, or None if it is dropped."""
    n, parity = puzzle.n, kind % 2
    pattern = pattern_of(n, parity, lines)
    if not puzzle.symmetric:
        key, share = (1, 12) if kind == EVEN_ROWS else (0, 1)
        kept = is_possible(puzzle, kind, lines)
    elif n % 2 == 0:
        complement = pattern_of(n, parity, set(range(parity, n, 2)) - lines)
        key = min(pattern, complement) if 4 * k == n else pattern
        share, kept = (96, key == pattern) if kind == EVEN_ROWS else (1, True)
    elif parity == 0:
        mirror = pattern_of(n, parity, {n - 1 - line for line in lines})
        share = (24 if kind == EVEN_ROWS else 1) * (1 if mirror == pattern else 2)
        key, kept = pattern + 1, pattern <= mirror
    else:
        key, share, kept = 0, 1, True
    return LineSet(lines, pattern, key, share) if kept else None


def list_of(puzzle, k, kind):
    n, parity = puzzle.n, kind % 2
    sets = map(frozenset, combinations(range(parity, n, 2), k - parity * (n % 2)))
    by_value = sorted(sets, key=lambda lines: sum(2 ** (line // 2) for line in lines))
    return sorted(filter(None, (rate(puzzle, k, kind, s) for s in by_value)), key=lambda s: s.key)


def families(puzzle):
    """The four lists of each."""
    sizes = range(puzzle.n % 2, (puzzle.n + 1) // 2 + 1)
    return [[list_of(puzzle, k, kind) for kind in KINDS] for k in sizes if is_family(puzzle, k)]


def classes(n, sets):
    w = 5 if n >= 22 else min(max((n + 1) // 2 - 3, 0), 6)
    groups, by_size = defaultdict(list), defaultdict(list)
    for s in sets:
        groups[s.pattern >> w].append(s)
    for group in sorted(groups.values(), key=lambda g: (len(g), g[0].key, g[0].pattern >> w)):
        by_size[len(group)].append(group)
    return list(by_size.values())


def colour_split_units(puzzle):
    """The four lists of each, in order."""
    for even_rows, odd_rows, even_columns, odd_columns in families(puzzle):
        runs = [even_columns[start : start + RUN] for start in range(0, len(even_columns), RUN)]
        for odds, evens in product(classes(puzzle.n, odd_rows), classes(puzzle.n, even_rows)):
            for run, even, odd in product(runs, evens, odds):
                top = even[-1].key
                unit = [[s for s in sets if s.key <= top] for sets in (even, odd, run, odd_columns)]
                if all(unit):
                    yield unit


def weight(lists, sets):
    """That of a solution with these line sets, or 0 if they are not in the four lists."""
    found = []
    for listed, lines in zip(lists, sets):
        found.append(next((s for s in listed if s.lines == lines), None))
        if found[-1] is None:
            return 0
    keys = [s.key for s in found]
    if max(keys) > keys[EVEN_ROWS]:
        return 0
    return found[EVEN_ROWS].share * found[EVEN_COLUMNS].share // keys.count(keys[EVEN_ROWS])


class ColourSplit:
    name = "colour-split"

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.units = sum(1 for _ in colour_split_units(puzzle))

    def tallies(self):
        solutions = [line_sets(solution) for solution in self.puzzle.solutions()]
        units = colour_split_units(self.puzzle)
        return [sum(weight(unit, sets) for sets in solutions) for unit in units]


# The plan prefixes


def split_mix_64():
    for step in count(1):
        s = step * 0x9E3779B97F4A7C15 % 2**64
        x = (s ^ s >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
        yield x ^ x >> 31


def forecast(puzzle):
    """Nodes and solutions."""
    outputs = split_mix_64()
    nodes = solutions = 0
    for _ in range(DESCENTS):
        p, rows = 1, puzzle.free_rows
        while rows:
            row = tightest(rows)
            c = len(rows[row])
            if c == 0:
                break
            p = min(2**100, p * c)
            nodes += p
            rows = after(rows, (row, rows[row][next(outputs) * c // 2**64]))
        else:
            solutions += p
    return min(nodes // DESCENTS, 2**100), min(solutions // DESCENTS, 2**100)


class Prefixes:
    name = "prefixes"

    def __init__(self, puzzle):
        self.puzzle = puzzle
        wanted = min(max(forecast(puzzle)[1] // 2**18, 64), 2**22)
        self.fixed = {}
        self.units = 0 if puzzle.contradictory else 1
        for row, columns in sorted(puzzle.free_rows.items(), key=lambda item: len(item[1])):
            if self.units < wanted:
                self.fixed[row] = columns
                self.units *= len(columns)

    def unit_of(self, solution):
        column_in, unit = dict(solution), 0
        for row, columns in reversed(self.fixed.items()):
            unit = unit * len(columns) + columns.index(column_in[row])
        return unit

    def tallies(self):
        solutions = Counter(map(self.unit_of, self.puzzle.solutions()))
        return [12 * solutions[unit] for unit in range(self.units)]


# Which plan a new ledger gets


def row_pairs(puzzle):
    return sum(
        odd.key <= even.key
        for lists in families(puzzle)
        for even, odd in product(lists[EVEN_ROWS], lists[ODD_ROWS])
    )


def plan_for(puzzle):
    if puzzle.contradictory or not 1 <= puzzle.n <= 32:
        return Prefixes(puzzle)
    if not puzzle.queens and not puzzle.blocks:
        return ColourSplit(puzzle)
    pairs = row_pairs(puzzle)
    if pairs <= 1000 or forecast(puzzle)[0] > 64 * pairs:
        return ColourSplit(puzzle)
    return Prefixes(puzzle)
