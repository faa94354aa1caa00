"""Seeded rounds of mixed faults. Each ends in the right total or a refusal that names a line."""

import collections
import random
import signal
import time

from harness import run
from ledgers import LedgerTest, files_in

ROUNDS = 200
# No published count stands behind a puzzle, so there only the ledger can catch an error.
PROBLEMS = [([12], 14200), ([12, "--queen", "1,1"], 500), ([12, "--block", "1,1"], 13700)]


class Faults(LedgerTest):
    def part(self, *options):
        parts = self.random.randint(1, 4)
        share = f"{self.random.randrange(parts)}/{parts}"
        return [*self.problem, "--part", share, "--threads", self.random.randint(1, 4), *options]

    def kill(self):
        before = len(files_in(self.ledger))
        process = self.start(*self.part("--kernel", "rows"))
        self.wait_until(lambda: len(files_in(self.ledger)) > before, process)
        time.sleep(self.random.uniform(0, 0.03))
        process.send_signal(self.random.choice([signal.SIGKILL, signal.SIGTERM]))
        output, _ = process.communicate()
        self.assertEqual(output, "")
        if process.returncode < 0:
            self.seen[signal.Signals(-process.returncode).name] += 1

    def duplicate(self):
        part = self.part()
        for process in [self.start(*part), self.start(*part, "--kernel", "portable")]:
            output, message = process.communicate()
            self.assertEqual(output, "")
            self.assertIn(process.returncode, (0, 2) if self.is_flipped else (0,), message)

    def pick_file(self):
        # By age, since the names are random.
        path = self.random.choice(sorted(files_in(self.ledger), key=lambda p: p.stat().st_mtime_ns))
        return path, bytearray(path.read_bytes())

    def tear(self):
        path, data = self.pick_file()
        path.write_bytes(data[: int(self.random.random() * len(data))])

    def flip(self):
        path, data = self.pick_file()
        if data:
            data[int(self.random.random() * len(data))] ^= 1 << self.random.randrange(8)
            path.write_bytes(data)
            self.is_flipped = True

    def finish(self, total):
        """Resumes, and moves away each file that a refusal names."""
        while (done := run("count", *self.problem, "--ledger", self.ledger)).returncode != 0:
            self.assertEqual((done.returncode, done.stdout, self.is_flipped), (2, "", True))
            self.assertRegex(done.stderr, r"\.ledger:\d+: ")
            (named,) = [path for path in files_in(self.ledger) if str(path) in done.stderr]
            named.unlink()
            self.seen["refused"] += 1
        self.assertEqual(done.stdout, f"{total}\n")
        merged = self.merged()
        self.assertEqual(merged["count"], str(total))
        self.seen["repeats" if merged["repeats"] else "no repeats"] += 1

    def play(self, seed):
        self.random = random.Random(seed)
        self.ledger = self.folder / str(seed)
        self.problem, total = self.random.choice(PROBLEMS)
        self.is_flipped = False
        self.count(*self.part())
        for fault in self.random.choices([self.kill, self.duplicate, self.tear, self.flip], k=3):
            fault()
        done = run("merge", self.ledger)
        self.assertIn((done.returncode, done.stdout), [(0, f"{total}\n"), (2, ""), (3, "")])
        self.seen[f"merge exits {done.returncode}"] += 1
        self.finish(total)

    def test_no_mix_of_faults_gives_a_wrong_number(self):
        self.seen = collections.Counter()
        for seed in range(ROUNDS):
            with self.subTest(seed=seed):
                self.play(seed)
        outcomes = ["SIGKILL", "SIGTERM", "refused", "repeats", "no repeats"]
        self.assertCountEqual(self.seen, outcomes + [f"merge exits {code}" for code in (0, 2, 3)])
