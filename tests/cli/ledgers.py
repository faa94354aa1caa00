"""Reads and writes ledgers from docs/ledger.md alone, and starts counts to interrupt."""

import json
import signal
import subprocess
import time
import zlib

from harness import NQUEENS, CommandTest


def files_in(folder):
    return sorted(folder.glob("*.ledger"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def header_of(path):
    """The lines that the checksum covers."""
    return path.read_text().partition("# checksum")[0]


def records_in(folder):
    """Every whole record, as (unit, twelfths)."""
    lines = [line for path in files_in(folder) for line in path.read_text().split("\n")[:-1]]
    return [tuple(map(int, line.split()[:2])) for line in lines if not line.startswith("#")]


def write_ledger(path, header, records):
    """Writes any records, with right checksums."""
    checksum = zlib.crc32(header.encode())
    fields = [f"{unit} {twelfths}" for unit, twelfths in records]
    lines = [f"{text} {zlib.crc32(text.encode(), checksum):08x}\n" for text in fields]
    path.write_text(f"{header}# checksum {checksum:08x}\n" + "".join(lines))


def heed_signals():
    """A shell's background jobs inherit an ignored SIGINT, and nohup's an ignored SIGHUP."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class LedgerTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.ledger = self.folder / "ledger"

    def count(self, *arguments, **options):
        return self.output("count", *arguments, "--ledger", self.ledger, **options)

    def merged(self, *folders):
        return json.loads(self.output("merge", *(folders or [self.ledger]), "--format", "json"))

    def start(self, *arguments):
        """A count into the ledger, left running."""
        process = subprocess.Popen(
            [NQUEENS, "count", *map(str, arguments), "--ledger", self.ledger, "--quiet"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=heed_signals,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition, process):
        """Also returns if the process ends."""
        while not condition() and process.poll() is None:
            time.sleep(0.002)
