"""Reads the research puzzles in ../shared, by other code than the program under test."""

import csv
import itertools
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from timing import SHARED

INSTANCES = SHARED / "data" / "instances"

Square = tuple[int, int]


@dataclass(frozen=True)
class Instance:
    path: Path
    size: int
    diagonals: int | None
    solvable: bool
    published_seconds: float

    def options(self) -> list[str]:
        kept = [] if self.diagonals is None else ["--diagonals", str(self.diagonals)]
        return ["--puzzle", str(self.path), *kept]

    def open_squares(self) -> list[Square]:
        found = re.findall(r"\[\s*(\d+)\s*,\s*(\d+)\s*\]", self.path.read_text())
        pairs = {(int(a), int(b)) for a, b in found[: self.diagonals]}
        squares = itertools.product(range(self.size), repeat=2)
        if self.diagonals is None:
            return [(r, c) for r, c in squares if (r + 1, c + 1) not in pairs]
        return [(r, c) for r, c in squares if not {(r + c, 1), (r - c + self.size - 1, 0)} & pairs]

    def pairwise_cnf(self) -> str:
        """A variable for each open square, and a clause for each pair that attack each other."""
        squares = self.open_squares()
        lines: dict[tuple[str, int], list[int]] = defaultdict(list)
        for variable, (r, c) in enumerate(squares, 1):
            for line in ("row", r), ("column", c), ("rising", r + c), ("falling", r - c):
                lines[line].append(variable)
        clauses = [lines[kind, i] for kind in ("row", "column") for i in range(self.size)]
        for members in lines.values():
            clauses += [[-a, -b] for a, b in itertools.combinations(members, 2)]
        body = "".join(" ".join(map(str, [*clause, 0])) + "\n" for clause in clauses)
        return f"p cnf {len(squares)} {len(clauses)}\n{body}"


def instances_in(folder: str) -> list[Instance]:
    with open(INSTANCES / "answers.tsv", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return [
        Instance(
            INSTANCES / row["file"],
            int(row["n"]),
            int(row["use_first_d_diagonals"]) if row["use_first_d_diagonals"] else None,
            row["answer"] == "SAT",
            float(row["published_seconds"]),
        )
        for row in rows
        if row["file"].startswith(folder + "/")
    ]
