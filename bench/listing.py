#!/usr/bin/env python3
"""Times `nqueens list`: against a plain backtracking program, and jumping and searching ahead."""

import argparse
import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import NQUEENS, SHARED, Contender, peak_megabytes, print_header, print_row, take_turns

Q18 = 666090624


def build_plain_program(folder: Path) -> str:
    """The three-array backtracker that is the usual answer to the PTA judge's problem."""
    text = min((SHARED / "seeds").iterdir()).read_text()
    start = text.index("#include")
    end = text.index("\n}", text.index("int main")) + 2
    (folder / "plain.cpp").write_text(text[start:end])
    subprocess.run(["g++", "-O2", "plain.cpp", "-o", "plain"], cwd=folder, check=True)
    return str(folder / "plain")


def last_column(table: str) -> dict[int, str]:
    rows = [line.split("\t") for line in (SHARED / "data" / table).read_text().splitlines()[1:]]
    return {int(row[0]): row[-1] for row in rows}


def list_everything(plain_program: str, rounds: int) -> None:
    contenders = {
        "Plain backtracking, `g++ -O2`": Contender([plain_program], None, "14"),
        "`nqueens list 14 --threads 1`": Contender([NQUEENS, "list", "14", "--threads=1"], None),
        "`nqueens list 14`": Contender([NQUEENS, "list", "14"], None),
    }
    for name, contender in contenders.items():
        done = subprocess.run(
            contender.command, input=contender.stdin.encode(), capture_output=True, check=True
        )
        if hashlib.sha256(done.stdout).hexdigest() != last_column("list-digests.tsv")[14]:
            sys.exit(f"{name}: wrong boards")
    timings = take_turns(list(contenders.values()), rounds)
    print_header("All boards of size 14, to /dev/null", "Seconds", "Speed")
    for name, timing in zip(contenders, timings):
        print_row(name, f"{timing.seconds:.3f}", f"{timings[0].seconds / timing.seconds:.0f}x")


def one_board(size: int, skip: int, expected: str) -> Contender:
    options = ["--limit=1", "--format=line", "--threads=1", "--quiet"]
    command = [NQUEENS, "list", str(size), f"--skip={skip}", *options]
    return Contender(command, lambda output: output.strip() == expected)


def jump_and_search(rounds: int) -> None:
    first = last_column("first-boards.tsv")
    last = " ".join(str(19 - int(column)) for column in first[18].split())
    count = [NQUEENS, "count", "18", "--threads=1", "--quiet"]
    contenders = {
        "`count 18`": Contender(count, lambda output: int(output) == Q18),
        f"`list 18 --skip {Q18 - 1}`": one_board(18, Q18 - 1, last),
        "`list 20 --limit 1`": one_board(20, 0, first[20]),
        "`list 32 --limit 1`": one_board(32, 0, first[32]),
    }
    timings = take_turns(list(contenders.values()), rounds)
    print_header("One thread", "Seconds", "Times `count 18`")
    for name, timing in zip(contenders, timings):
        print_row(name, f"{timing.seconds:.3f}", f"{timing.seconds / timings[0].seconds:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    if not SHARED.is_dir():
        sys.exit("skipped: ../shared is absent")
    with tempfile.TemporaryDirectory() as folder:
        list_everything(build_plain_program(Path(folder)), rounds)
    jump_and_search(rounds)
    print_header("Memory", "MB")
    for size in "14", "16":
        print_row(f"`list {size}`", f"{peak_megabytes([NQUEENS, 'list', size, '--quiet']):.0f}")


if __name__ == "__main__":
    main()
