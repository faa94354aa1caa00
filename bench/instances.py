"""Puzzles with blocked squares, in CSPLib's format, read by other code than the program's."""

import itertools
import random
import re
from collections import defaultdict
from pathlib import Path


def write_random(path: Path, size: int, seed: int) -> Path:
    """About seven open squares a row, where such puzzles are hardest."""
    chance = random.Random(seed)
    squares = itertools.product(range(1, size + 1), repeat=2)
    blocked = [list(square) for square in squares if chance.random() >= 7 / size]
    path.write_text(f"letting n = {size}\nletting blocks = {blocked}\n")
    return path


class Instance:
    def __init__(self, path: Path) -> None:
        text = path.read_text()
        self.size = int(re.findall(r"\bn\s*=\s*(\d+)", text)[0])
        found = re.findall(r"\[\s*(\d+)\s*,\s*(\d+)\s*\]", text)
        self.blocked = {(int(row) - 1, int(column) - 1) for row, column in found}

    def pairwise_cnf(self) -> str:
        """A variable for each open square, and a clause for each pair that attack each other."""
        squares = [
            s for s in itertools.product(range(self.size), repeat=2) if s not in self.blocked
        ]
        lines: dict[tuple[str, int], list[int]] = defaultdict(list)
        for variable, (r, c) in enumerate(squares, 1):
            for line in ("row", r), ("column", c), ("rising", r + c), ("falling", r - c):
                lines[line].append(variable)
        clauses = [lines[kind, i] for kind in ("row", "column") for i in range(self.size)]
        for members in lines.values():
            clauses += [[-a, -b] for a, b in itertools.combinations(members, 2)]
        body = "".join(" ".join(map(str, [*clause, 0])) + "\n" for clause in clauses)
        return f"p cnf {len(squares)} {len(clauses)}\n{body}"
