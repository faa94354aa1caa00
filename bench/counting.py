#!/usr/bin/env python3
"""Times `nqueens count`, taking turns with any other counters. Run it on an idle machine."""

import argparse
import json
import re
import shlex
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from published import PUBLISHED
from timing import (
    NQUEENS,
    Contender,
    output_and_megabytes,
    print_header,
    print_row,
    take_turns,
    time_once,
)

UNITS = str(Path(NQUEENS).with_name("units"))
# How many units to time, for each size.
SAMPLES = {22: 200, 24: 60, 28: 10, 30: 3}
# The textbook searches, and the largest size that each counts within a minute or so.
TEXTBOOK = {"rows": 14, "bitmask": 17}


def prints(count: int) -> Callable[[str], bool]:
    return lambda output: str(count) in re.findall(r"\d+", output.replace(",", ""))


def ours(size: int, *options: str) -> Contender:
    return Contender([NQUEENS, "count", str(size), "--quiet", *options], prints(PUBLISHED[size]))


def plan(size: int, *options: str) -> dict[str, float]:
    command = [NQUEENS, "plan", str(size), "--format", "json", *options]
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def whole(kernels: list[str], peers: list[list[str]], sizes: list[int], rounds: int) -> None:
    """Other programs' times come with their ratio to that of the first kernel."""
    others = [f"`textbook {name}`" for name in TEXTBOOK] + [name for name, _ in peers]
    print_header("N", "Placements", *kernels, *others)
    for size in sizes or range(14, 22):
        commands = {
            f"`textbook {name}`": [str(Path(NQUEENS).with_name("textbook")), name, str(size)]
            for name, largest in TEXTBOOK.items()
            if size <= largest
        }
        for name, command in peers:
            words = shlex.split(command.format(n=size))
            if shutil.which(words[0]):
                commands[name] = words
        contenders = {name: ours(size, "--threads", "1", "--kernel", name) for name in kernels}
        contenders |= {name: Contender(c, prints(PUBLISHED[size])) for name, c in commands.items()}
        timings = take_turns(list(contenders.values()), rounds)
        seconds = {name: timing.seconds for name, timing in zip(contenders, timings)}
        cells = {name: f"{time:.3g}" for name, time in seconds.items()}
        for name in commands:
            cells[name] += f" ({seconds[name] / seconds[kernels[0]]:.3g}x)"
        placements = plan(size, "--seconds", "0.5")["placements"]
        print_row(size, f"{placements:.1e}", *(cells.get(name, "") for name in kernels + others))


@dataclass(frozen=True)
class Sample:
    """Some whole units, scaled up to the board."""

    tallies: tuple[str, str]
    seconds: float
    megabytes: float
    plan_error: str


def sample(program: str, *words: object) -> Sample:
    output, megabytes = output_and_megabytes([program, "sample", *map(str, words)])
    found = re.search(r"(\S+) solutions, (\S+) placements, (\S+) s", output)
    if not found:
        raise SystemExit(f"no projection in {output!r}")
    error = re.search(r"off by (\S+)", output)
    return Sample((found[1], found[2]), float(found[3]), megabytes, error[1] if error else "")


def sampled(kernels: list[str], peers: list[list[str]], sizes: list[int], units: int) -> None:
    """A peer is another build's `units`. All count the same units, so their tallies must agree."""
    print_header("N", "Units", "Kernel", "Seconds", "MB", "`plan`", *(name for name, _ in peers))
    for size in sizes or SAMPLES:
        count = units or SAMPLES[size]
        for kernel in kernels:
            own = sample(UNITS, size, count, kernel)
            cells = [f"{own.seconds:.2g}", f"{own.megabytes:.0f}", own.plan_error]
            for name, program in peers:
                other = sample(program, size, count, kernel)
                if other.tallies != own.tallies:
                    raise SystemExit(f"{name} finds {other.tallies}, and we find {own.tallies}")
                cells.append(f"{other.seconds / own.seconds:.2f}x, {other.megabytes:.0f} MB")
            print_row(size, count, kernel, *cells)


def overheads() -> None:
    print_header("Work", "Measured")
    for size in (18, 19, 20):
        one, two = take_turns([ours(size, "--threads", count) for count in "12"], 3)
        print_row(f"`count {size}`, two threads against one", f"{one.seconds / two.seconds:.2f}x")
    version, eight = take_turns([Contender([NQUEENS, "--version"], None), ours(8)], 301)
    print_row("`count 8` against `--version`", f"{eight.seconds / version.seconds:.2f}x the time")
    queries = Contender([NQUEENS, "count"], lambda text: text == "92\n" * 200_000, "8\n" * 200_000)
    print_row("200,000 repeated queries", f"{take_turns([queries], 5)[0].seconds:.3f} s")
    alone, paired = (sample(UNITS, 28, 2, "", threads).seconds for threads in (1, 2))
    print_row("2 units of N = 28, two threads against one", f"{2 * alone / paired:.2f}x")


def plans(sizes: list[int]) -> None:
    print_header("N", "`plan`, seconds", "`count`, seconds", "Error")
    for size in sizes or (20, 21, 22):
        planned = plan(size)["wall_seconds"]
        real = time_once(ours(size)).seconds
        print_row(size, f"{planned:.3g}", f"{real:.3g}", f"{planned / real - 1:+.0%}")


def projections(device: str, seconds: str, sizes: list[int]) -> None:
    print_header("N", "Placements", "Placements a second", "Seconds", "Margin")
    for size in sizes or range(22, 31):
        cost = plan(size, "--device", device, "--seconds", seconds, "--threads", "1")
        wall = cost["core_seconds"] / cost["cores"]
        margin = cost["margin_seconds"] / cost["core_seconds"]
        rate = cost["placements"] / wall
        print_row(size, f"{cost['placements']:.1e}", f"{rate:.1e}", f"{wall:.2g}", f"{margin:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["whole", "sampled", "overheads", "plans", "projections"])
    parser.add_argument("sizes", nargs="*", type=int)
    parser.add_argument("--kernel", action="append", help="may be repeated (default: the fastest)")
    parser.add_argument(
        "--peer",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "COMMAND"),
        help="for `whole`: {n} stands for the size, which is left out if there is no such program; "
        "for `sampled`: another build's `units`",
    )
    parser.add_argument("--rounds", type=int, default=3, help="for `whole`: runs of each program")
    parser.add_argument("--units", type=int, default=0, help="for `sampled`: how many to time")
    parser.add_argument("--device", default="cpu", help="for `projections` (default: one core)")
    parser.add_argument("--seconds", default="20", help="for `projections`: the time for each size")
    options = parser.parse_args()
    info = json.loads(subprocess.check_output([NQUEENS, "info", "--format", "json"]))
    kernels = options.kernel or info["kernels"][:1]
    tables: dict[str, Callable[[], None]] = {
        "whole": lambda: whole(kernels, options.peer, options.sizes, options.rounds),
        "sampled": lambda: sampled(kernels, options.peer, options.sizes, options.units),
        "overheads": overheads,
        "plans": lambda: plans(options.sizes),
        "projections": lambda: projections(options.device, options.seconds, options.sizes),
    }
    tables[options.table]()


if __name__ == "__main__":
    main()
