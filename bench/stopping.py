#!/usr/bin/env python3
"""How long commands outlast a time limit and a signal, and their longest silence, in each phase."""

import argparse
import os
import pty
import select
import signal
import subprocess
import sys
import tempfile
import time

from timing import NQUEENS, print_header, print_row

# The phase, a command for the shell, and how many seconds in to stop it.
CASES = [
    ("Waiting for input", "count < <(sleep 3)", 1.5),
    ("Reading", "check < <(yes 2 4 1 3) > /dev/null", 2),
    ("Preparing", "count 32 --ledger $RANDOM", 0.1),
    ("Counting", "count 30 --ledger $RANDOM", 3),
    ("Sampling", "plan 30 --seconds 60", 3),
    ("Sampling", "sample 24", 2),
    ("Estimating", "count 2000 --estimate --seconds 60", 0.3),
    ("Estimating", "count 2000 --estimate --seconds 60", 3),
    ("Generating", "generate 30 --clues blocks --count 1e6 -o puzzles.jsonl", 2),
    ("Searching", "list 64", 2),
    ("Searching", "solve 1e9 --seed 1", 10),
    ("Checking", "solve 1e9", 3),
    ("Drawing", "solve 1e8 -o board.png", 2),
    ("Writing", "list 20 -o boards.txt", 10),
    ("Writing", "list 20 > >(sleep 3)", 1.5),
]


def stop(command: str, after: float, by_signal: bool) -> tuple[float, float]:
    """The seconds from the stop to the end, and the longest gap in progress on a terminal."""
    limit = "" if by_signal else f"--time-limit {after}"
    screen, terminal = pty.openpty()
    with tempfile.TemporaryDirectory() as folder:
        shown = [time.perf_counter()]
        due = shown[0] + after
        process = subprocess.Popen(
            ["bash", "-c", f'exec "$0" {command} {limit}', os.path.abspath(NQUEENS)],
            stderr=terminal,
            cwd=folder,
            env={**os.environ, "TERM": "xterm"},
        )
        while (left := due - time.perf_counter()) > 0:
            if select.select([screen], [], [], left)[0] and os.read(screen, 4096):
                shown.append(time.perf_counter())
        if by_signal:
            process.terminate()
        code = process.wait()
        late = time.perf_counter() - due
    os.close(screen)
    os.close(terminal)
    if code != (-signal.SIGTERM if by_signal else 3):
        sys.exit(f"{command}: exit code {code}")
    return late, max(end - start for start, end in zip(shown, [*shown[1:], due]))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print_header("Phase", "Command", "After the limit", "After SIGTERM", "Longest silence")
    for phase, command, after in CASES:
        past_limit, _ = stop(command, after, by_signal=False)
        past_signal, silence = stop(command, after, by_signal=True)
        print_row(phase, f"`{command}`", *(f"{s:.2f}" for s in (past_limit, past_signal, silence)))


if __name__ == "__main__":
    main()
