#!/usr/bin/env python3
"""Times `nqueens solve` on huge boards and on hard puzzles, beside other programs."""

import argparse
import random
import shutil
import subprocess
import tempfile
from pathlib import Path

from instances import Instance, write_random
from timing import (
    NQUEENS,
    Contender,
    peak_megabytes,
    print_header,
    print_row,
    take_turns,
    time_once,
)

SOLVE = [NQUEENS, "solve", "--threads=1", "--quiet"]


def passes_check(board: str, options: list[str]) -> bool:
    command = [NQUEENS, "check", *options]
    return subprocess.run(command, input=board.encode(), capture_output=True).returncode == 0


def solver(options: list[str], solvable: bool = True) -> Contender:
    if solvable:
        return Contender([*SOLVE, *options], lambda board: passes_check(board, options))
    return Contender([*SOLVE, *options], lambda output: output == "None\n", exit_codes=(1,))


def checked_through_pipe(command: list[str], size: int) -> Contender:
    """For output too large to keep."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        check = [NQUEENS, "check", f"--size={size}"]
        subprocess.run(check, stdin=process.stdout, stdout=subprocess.DEVNULL, check=True)
    return Contender(command, None)


def empty_boards(peer: str | None, rounds: int) -> None:
    if peer:
        ours = checked_through_pipe([*SOLVE, "1e7", "--seed=1"], 10**7)
        theirs = Contender([peer, str(10**7)], lambda output: "Solved N= 10000000" in output)
        slow, fast = (timing.seconds for timing in take_turns([theirs, ours], rounds))
        print_header("A random board of 10^7 rows", "Seconds", "Speed")
        print_row("NQ.c, which prints no board", f"{slow:.2f}", "1.0x")
        print_row("`solve 1e7 --seed 1`", f"{fast:.2f}", f"{slow / fast:.1f}x")
    print_header("Empty board, to /dev/null", "Seconds", "MB")
    for exponent, seed in (8, ""), (7, "--seed 1"), (8, "--seed 1"):
        words = [f"1e{exponent}", *seed.split()]
        seconds = time_once(checked_through_pipe([*SOLVE, *words], 10**exponent)).seconds
        megabytes = peak_megabytes([*SOLVE, *words])
        print_row(f"`solve {' '.join(words)}`", f"{seconds:.2f}", f"{megabytes:.0f}")


def wide_puzzles(folder: Path) -> None:
    columns = subprocess.check_output([*SOLVE, "1e6", "--seed=1"]).split()
    puzzles = {}
    for count in 1000, 999_000:
        given = [[r, int(columns[r]) - 1] for r in random.Random(1).sample(range(10**6), count)]
        path = folder / f"{count}.param"
        path.write_text(f"letting n = 1000000\nletting init = {given}\n")
        puzzles[f"N = 10^6, {count:,} queens given"] = solver(["--puzzle", str(path)])
    print_header("Wide puzzle", "Seconds")
    for name, contender in puzzles.items():
        print_row(name, f"{time_once(contender).seconds:.3f}")


def race(path: Path, limit: int) -> tuple[float, float]:
    """CaDiCaL's seconds and ours. They must agree, unless it reaches the limit."""
    options = ["--puzzle", str(path)]
    solvable = subprocess.run([*SOLVE, *options], stdout=subprocess.DEVNULL).returncode == 0
    verdict = "s SATISFIABLE" if solvable else "s UNSATISFIABLE"
    cadical = Contender(
        ["timeout", str(limit), "cadical", "-q", "-n"],
        lambda output: output.strip() in (verdict, ""),
        Instance(path).pairwise_cnf(),
        exit_codes=(10 if solvable else 20, 124),
    )
    return time_once(cadical).seconds, time_once(solver(options, solvable)).seconds


def blocked_puzzles(name: str, paths: list[Path], limit: int) -> None:
    pairs = [race(path, limit) for path in paths]
    cut = sum(theirs >= limit for theirs, _ in pairs)
    theirs, ours = (sum(column) for column in zip(*pairs))
    print_header("Blocked puzzles, in total", "CaDiCaL", f"Cut off at {limit} s", "Ours", "Speed")
    print_row(f"{len(pairs)} {name}", f"{theirs:.0f}", cut, f"{ours:.2f}", f"{theirs / ours:.0f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nq", metavar="PROGRAM", help="a build of github.com/FrozenVoid/NQ.c")
    parser.add_argument("--rounds", type=int, default=3, help="for the race with that program")
    parser.add_argument("--cadical-limit", type=int, default=90, metavar="S", help="for a puzzle")
    parser.add_argument("puzzles", nargs="*", type=Path, help="blocked puzzles of CSPLib 080")
    arguments = parser.parse_args()
    empty_boards(arguments.nq, arguments.rounds)
    with tempfile.TemporaryDirectory() as folder:
        wide_puzzles(Path(folder))
        if not shutil.which("cadical"):
            print("\nSkipped the blocked puzzles: CaDiCaL is absent.")
            return
        paths = [write_random(Path(folder) / f"r{seed}.param", 44, seed) for seed in range(10)]
        blocked_puzzles("at random, N = 44", paths, arguments.cadical_limit)
    if arguments.puzzles:
        blocked_puzzles("given", arguments.puzzles, arguments.cadical_limit)


if __name__ == "__main__":
    main()
