#!/usr/bin/env python3
"""What a ledger adds to a count, and what merging one for N = 30 takes."""

import argparse
import random
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from timing import NQUEENS, Contender, print_header, print_row, take_turns

PUBLISHED = {18: 666090624, 19: 4968057848, 20: 39029188884}
SYNTHETIC_SIZE = 30
SYNTHETIC_PARTS = 1000


def cost(size: int, rounds: int, work: Path) -> None:
    # Both start through a shell, which empties the ledger so that no round resumes.
    def contender(*options: str) -> Contender:
        command = [NQUEENS, "count", str(size), "--quiet", *options]
        shell = ["sh", "-c", 'rm -rf "$0"; exec "$@"', str(work / "cost")]
        return Contender(shell + command, lambda output: output == f"{PUBLISHED[size]}\n")

    plain, kept = take_turns([contender(), contender("--ledger", str(work / "cost"))], rounds)
    share = kept.seconds / plain.seconds - 1
    print_row(size, f"{plain.seconds:.3f} s", f"{kept.seconds:.3f} s", f"{share:+.2%}")


def start_ledger(folder: Path) -> str:
    """The header of the real plan, from a part that has no units."""
    empty_part = ["--part", "999999999/1000000000"]
    subprocess.run(
        [NQUEENS, "count", str(SYNTHETIC_SIZE), "--ledger", folder, *empty_part], check=True
    )
    return next(folder.iterdir()).read_text()


def write_part(path: Path, header: str, units: range) -> None:
    """Random tallies, as long as those of a total near 10^20, each a whole number of solutions."""
    checksum = int(header.split()[-1], 16)
    bits = random.Random(units.start).getrandbits
    fields = (b"%d %d" % (unit, 12 * bits(44)) for unit in units)
    lines = (b"%s %08x\n" % (text, zlib.crc32(text, checksum)) for text in fields)
    path.write_bytes(header.encode() + b"".join(lines))


def merge(label: str, folder: Path, verdicts: dict[str, str]) -> None:
    """`verdicts` maps what merge may say to what that means."""
    start = time.perf_counter()
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    command = ["/usr/bin/time", "--format=%M", NQUEENS, "merge", str(folder), "--format", "json"]
    done = subprocess.run([*command, "--quiet"], capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - start
    core_seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    said = [meaning for words, meaning in verdicts.items() if words in done.stdout + done.stderr]
    if not said:
        sys.exit(f"merge: unexpected result {done.stdout!r} {done.stderr!r}")
    size = sum(path.stat().st_size for path in folder.iterdir()) / 1e6
    memory = int(done.stderr.split()[-1]) * 1024 / 1e6
    times = f"{seconds:.1f} s", f"{core_seconds:.1f} s"
    print_row(label, f"{size:.0f} MB", *times, f"{memory:.0f} MB", said[0])


def synthetic(folder: Path, whole: bool) -> None:
    header = start_ledger(folder)
    units = int(header.split("# units ")[1].split()[0])
    parts = [folder / f"part-{part}.ledger" for part in range(SYNTHETIC_PARTS)]
    for part, path in enumerate(parts):
        write_part(path, header, range(part, units - 1, SYNTHETIC_PARTS))
    unfinished = {f"{units - 1} of {units} units are done": "one unit missing"}

    print_header(
        f"N = {SYNTHETIC_SIZE}, {units:,} units", "Size", "Wall", "CPU", "Memory", "Result"
    )
    merge("Adding up", folder, unfinished)
    twins = [path.with_name(f"twin-{path.name}") for path in parts]
    for twin, path in zip(twins, parts):
        twin.symlink_to(path)
    merge("Adding up, every unit recorded twice", folder, unfinished)
    for twin in twins:
        twin.unlink()
    if whole:
        write_part(folder / "last.ledger", header, range(units - 1, units))
        verdicts = {
            "unique_count": "the identity accepts the random total",
            "not a multiple of 8": "the identity refuses the random total",
        }
        merge("Whole merge", folder, verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", choices=PUBLISHED, default=[19])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--whole", action="store_true", help="also count the symmetric solutions")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        print_header("N", "Without a ledger", "With one", "Difference")
        for size in options.sizes:
            cost(size, options.rounds, Path(work))
        synthetic(Path(work) / "synthetic", options.whole)


if __name__ == "__main__":
    main()
