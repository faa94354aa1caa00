#!/usr/bin/env python3
"""Times `nqueens list`: against a plain backtracking program, and jumping and searching ahead."""

import argparse
import subprocess
import sys
from pathlib import Path

from timing import NQUEENS, Contender, peak_megabytes, print_header, print_row, take_turns

TEXTBOOK = str(Path(NQUEENS).with_name("textbook"))
Q18 = 666090624
# The first solutions in order, to check answers with. That of 32 is from OEIS A141843.
FIRST = {
    18: "1 3 5 2 8 15 12 16 13 17 6 18 7 4 11 9 14 10",
    32: "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22",
}


def list_everything(rounds: int) -> None:
    contenders = {
        "`textbook list 14`": Contender([TEXTBOOK, "list", "14"], None),
        "`nqueens list 14 --threads 1`": Contender([NQUEENS, "list", "14", "--threads=1"], None),
        "`nqueens list 14`": Contender([NQUEENS, "list", "14"], None),
    }
    if len({subprocess.check_output(each.command) for each in contenders.values()}) != 1:
        sys.exit("the programs print different boards")
    timings = take_turns(list(contenders.values()), rounds)
    print_header("All boards of size 14, to /dev/null", "Seconds", "Speed")
    for name, timing in zip(contenders, timings):
        print_row(name, f"{timing.seconds:.3f}", f"{timings[0].seconds / timing.seconds:.0f}x")


def one_board(size: int, skip: int, expected: str) -> Contender:
    options = ["--limit=1", "--format=line", "--threads=1", "--quiet"]
    command = [NQUEENS, "list", str(size), f"--skip={skip}", *options]
    return Contender(command, lambda output: output.strip() == expected)


def jump_and_search(rounds: int) -> None:
    last = " ".join(str(19 - int(column)) for column in FIRST[18].split())
    count = [NQUEENS, "count", "18", "--threads=1", "--quiet"]
    contenders = {
        "`count 18`": Contender(count, lambda output: int(output) == Q18),
        f"`list 18 --skip {Q18 - 1}`": one_board(18, Q18 - 1, last),
        "`list 32 --limit 1`": one_board(32, 0, FIRST[32]),
    }
    timings = take_turns(list(contenders.values()), rounds)
    print_header("One thread", "Seconds", "Times `count 18`")
    for name, timing in zip(contenders, timings):
        print_row(name, f"{timing.seconds:.3f}", f"{timing.seconds / timings[0].seconds:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    list_everything(rounds)
    jump_and_search(rounds)
    print_header("Memory", "MB")
    for size in "14", "16":
        print_row(f"`list {size}`", f"{peak_megabytes([NQUEENS, 'list', size, '--quiet']):.0f}")


if __name__ == "__main__":
    main()
