"""What docs/random.md says of puzzles, in the plainest way. A clue is ("Q" or "#", row, column)."""

from itertools import product

LEVELS = ["easy", "medium", "hard"]


def clues_of(record):
    return frozenset(
        (mark, *square)
        for mark, key in [("Q", "queens"), ("#", "blocks")]
        for square in record[key]
    )


def attacks(a, b):
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return a != b and (down == 0 or across == 0 or down == across)


def keeping(squares, queen):
    return {square for square in squares if not attacks(square, queen)}


def open_squares(n, clues):
    """A queen's square stays open, alone in its row and column."""
    squares = {s for s in product(range(n), repeat=2) if ("#", *s) not in clues}
    for mark, *square in clues:
        if mark == "Q":
            squares = keeping(squares, tuple(square))
    return squares


def lines_of(n, squares):
    return [{s for s in squares if s[axis] == i} for axis in (0, 1) for i in range(n)]


def solutions(n, squares, row=0):
    if row == n:
        yield [column for _, column in sorted(squares)]
    for queen in sorted(square for square in squares if square[0] == row):
        yield from solutions(n, keeping(squares, queen), row + 1)


def yields_to(level, n, clues):
    squares = open_squares(n, clues)
    if level == "hard":
        found = solutions(n, squares)
        return next(found, None) is not None and next(found, None) is None
    while True:
        before = len(squares)
        for line in lines_of(n, squares):
            if len(line) == 1 or level == "medium":
                squares = {s for s in squares if not all(attacks(s, other) for other in line)}
        if len(squares) == before:
            return before == n


def difficulty(n, clues):
    """None unless there is exactly one solution."""
    return next((level for level in LEVELS if yields_to(level, n, clues)), None)


def has_no_clue_to_spare(level, n, clues):
    return not any(yields_to(level, n, clues - {clue}) for clue in clues)
