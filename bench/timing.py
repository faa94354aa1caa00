"""Times whole commands side by side: they take turns, and every answer is checked."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NQUEENS = os.environ.get("NQUEENS", str(ROOT / "build" / "nqueens"))


@dataclass(frozen=True)
class Contender:
    command: Sequence[str]
    # Judges standard output. With None, the output goes to /dev/null: check it in another run.
    is_right: Callable[[str], bool] | None
    stdin: str = ""
    exit_codes: tuple[int, ...] = (0,)


@dataclass(frozen=True)
class Timing:
    seconds: float
    output: str


def time_once(contender: Contender) -> Timing:
    # A file, so that the time does not include a reader at the other end of a pipe.
    with tempfile.TemporaryFile("w+") as captured:
        start = time.perf_counter()
        done = subprocess.run(
            contender.command,
            input=contender.stdin.encode(),
            stdout=captured if contender.is_right else subprocess.DEVNULL,
            check=False,
        )
        seconds = time.perf_counter() - start
        captured.seek(0)
        output = captured.read()
    name = " ".join(contender.command)
    if done.returncode not in contender.exit_codes:
        sys.exit(f"{name}: exit code {done.returncode}")
    if contender.is_right and not contender.is_right(output):
        sys.exit(f"{name}: wrong answer {output[:200]!r}")
    return Timing(seconds, output)


def take_turns(contenders: Sequence[Contender], rounds: int) -> list[Timing]:
    """The median time of each contender, with its last output."""
    runs = [[time_once(contender) for contender in contenders] for _ in range(rounds)]
    return [
        Timing(statistics.median(run.seconds for run in own), own[-1].output) for own in zip(*runs)
    ]


def measured(command: Sequence[str], stdout: int) -> tuple[bytes, float]:
    """By GNU time: a child of this process would start with our memory counted as its own."""
    done = subprocess.run(
        ["/usr/bin/time", "--format=%M", *command],
        stdout=stdout,
        stderr=subprocess.PIPE,
        check=True,
    )
    return done.stdout, int(done.stderr.split()[-1]) * 1024 / 1e6


def peak_megabytes(command: Sequence[str]) -> float:
    return measured(command, subprocess.DEVNULL)[1]


def output_and_megabytes(command: Sequence[str]) -> tuple[str, float]:
    output, megabytes = measured(command, subprocess.PIPE)
    return output.decode(), megabytes


def print_row(*cells: object) -> None:
    """One row of a Markdown table, ready for the docs."""
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row("---", *["--:"] * (len(cells) - 1))
