#!/usr/bin/env python3
"""Times `nqueens solve` on huge boards and on research puzzles, beside other programs."""

import argparse
import random
import shutil
import subprocess
import tempfile
from pathlib import Path

from instances import INSTANCES, Instance, instances_in
from timing import (
    NQUEENS,
    SHARED,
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
    if SHARED.is_dir():
        path = INSTANCES / "completion" / "from-diag-10-4-1-first10.param"
        puzzles["N = 2,547, 10 rows open, impossible"] = solver(["--puzzle", str(path)], False)
    print_header("Wide puzzle", "Seconds")
    for name, contender in puzzles.items():
        print_row(name, f"{time_once(contender).seconds:.3f}")


def our_seconds(instance: Instance) -> float:
    return time_once(solver(instance.options(), instance.solvable)).seconds


def cadical_seconds(instance: Instance, limit: int) -> float:
    """A run that reaches the limit counts as having taken that long."""
    verdict = "s SATISFIABLE" if instance.solvable else "s UNSATISFIABLE"
    contender = Contender(
        ["timeout", str(limit), "cadical", "-q", "-n"],
        lambda output: output.strip() in (verdict, ""),
        instance.pairwise_cnf(),
        exit_codes=(10 if instance.solvable else 20, 124),
    )
    return time_once(contender).seconds


def research_puzzles(limit: int) -> None:
    print_header("Research puzzles, in total", "Other solver", "Its seconds", "Ours", "Speed")

    def report(name: str, other: str, pairs: list[tuple[float, float]]) -> None:
        theirs, ours = (sum(column) for column in zip(*pairs))
        cells = f"{theirs:.0f}", f"{ours:.2f}", f"{theirs / ours:.0f}x"
        print_row(f"{len(pairs)} {name}", other, *cells)

    pairs = [(i.published_seconds, our_seconds(i)) for i in instances_in("excluded-diagonals")]
    report("with excluded diagonals", "Published, on 2017 hardware", pairs)
    if not shutil.which("cadical"):
        print("\nSkipped the blocked puzzles: CaDiCaL is absent.")
        return
    pairs = [(cadical_seconds(i, limit), our_seconds(i)) for i in instances_in("blocked-asp")]
    cut = sum(theirs >= limit for theirs, _ in pairs)
    report("blocked", "CaDiCaL" + (f", {cut} cut off at {limit} s" if cut else ""), pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nq", metavar="PROGRAM", help="a build of github.com/FrozenVoid/NQ.c")
    parser.add_argument("--rounds", type=int, default=3, help="for the race with that program")
    parser.add_argument("--cadical-limit", type=int, default=90, metavar="S", help="for a puzzle")
    arguments = parser.parse_args()
    empty_boards(arguments.nq, arguments.rounds)
    with tempfile.TemporaryDirectory() as folder:
        wide_puzzles(Path(folder))
    if SHARED.is_dir():
        research_puzzles(arguments.cadical_limit)
    else:
        print("\nSkipped the research puzzles: ../shared is absent.")


if __name__ == "__main__":
    main()
