"""Seeded rounds of mixed faults. Each ends in the right total, after at worst a clear refusal.

A seed picks the faults, though not the instant at which they strike. bench/faults runs many more.
"""

import collections
import os
import random
import re
import shutil
import signal
import time

from harness import closing, fill, freeze, run
from ledgers import LONG_HEADER, LedgerTest, files_in

SEEDS = range(*map(int, os.environ.get("NQUEENS_FAULT_SEEDS", "0 30").split()))
# No published count stands behind a puzzle, so there only the ledger can catch an error.
PROBLEMS = [([12], 14200), ([12, "--queen", "1,1"], 500), ([12, "--block", "1,1"], 13700)]


class Faults(LedgerTest):
    def part(self, *options, fewest=1):
        parts = self.random.randint(fewest, 6)
        self.share = (self.random.randrange(parts), parts)
        share = "{}/{}".format(*self.share)
        return [*self.problem, "--part", share, "--threads", self.random.randint(1, 4), *options]

    def is_share_on_disk(self):
        texts = [path.read_text(errors="replace") for path in files_in(self.ledger)]
        units = re.search(r"^# units (\d+)\n# ", "\n".join(texts), re.M)
        found = {int(n) for text in texts for n in re.findall(r"^(\d+) \d+ \w{8}$", text, re.M)}
        index, parts = self.share
        return bool(units) and found >= set(range(index, int(units[1]), parts))

    def expect_saved_or_refused(self, code, output, message, may_fail=False):
        """For the latest part."""
        self.assertEqual(output, "")
        if code == 0:
            # A flipped bit may fool this test's reading, but not the checks that end the round.
            self.assertTrue(self.is_flipped or self.is_share_on_disk())
        elif code == 2:
            self.assertTrue(self.is_flipped, message)
        else:
            self.assertEqual((code, may_fail), (4, True), message)

    def expect_ending(self, process, **options):
        output, message = process.communicate()
        self.expect_saved_or_refused(process.returncode, output, message, **options)
        return process.returncode

    def start_slowly(self):
        before = len(files_in(self.ledger))
        process = self.start(*self.part("--kernel", "rows"))
        self.wait_until(lambda: len(files_in(self.ledger)) > before, process)
        return process

    def pick_file(self):
        # By age, since the names are random.
        path = self.random.choice(sorted(files_in(self.ledger), key=lambda p: p.stat().st_mtime_ns))
        return path, bytearray(path.read_bytes())

    def kill(self):
        process = self.start_slowly()
        time.sleep(self.random.uniform(0, 0.01))
        process.send_signal(self.random.choice([signal.SIGKILL, signal.SIGTERM]))
        output, _ = process.communicate()
        self.assertEqual(output, "")
        if process.returncode < 0:
            self.seen[signal.Signals(-process.returncode).name] += 1

    def duplicate(self):
        part = self.part()
        for process in [self.start(*part), self.start(*part, "--kernel", "portable")]:
            self.expect_ending(process)

    def tear(self):
        path, data = self.pick_file()
        path.write_bytes(data[: int(self.random.random() * len(data))])

    def flip(self):
        path, data = self.pick_file()
        if data:
            data[int(self.random.random() * len(data))] ^= 1 << self.random.randrange(8)
            path.write_bytes(data)
            self.is_flipped = True

    def close_streams(self):
        closed = self.random.sample([0, 1, 2], self.random.randint(1, 3))
        self.expect_ending(self.start(*self.part(), **closing(*closed)))
        self.seen["closed streams"] += 1

    def meddle(self):
        process = self.start_slowly()
        # What is done after a part's last look at its ledger is not its fault.
        if not freeze(process) or self.is_share_on_disk():
            process.send_signal(signal.SIGCONT)
            self.expect_ending(process)
            return
        path, data = self.pick_file()
        way = self.random.choice(["removed", "replaced", "folder removed", "folder replaced"])
        if way in ("removed", "replaced"):
            path.unlink()
        else:
            shutil.rmtree(self.ledger)
        if way in ("replaced", "folder replaced"):
            self.ledger.mkdir(exist_ok=True)
            path.write_bytes(data)
        process.send_signal(signal.SIGCONT)
        self.expect_ending(process, may_fail=True)
        self.seen[f"{way} in a run"] += 1
        if not files_in(self.ledger):
            self.count(*self.part())

    def fill_disk(self):
        roomy = self.ledger
        self.ledger = shutil.copytree(roomy, self.disk / "ledger")
        filler = fill(self.disk, but=self.random.choice([0, 4096]))
        if self.expect_ending(self.start(*self.part()), may_fail=True) == 4:
            self.seen["full disk"] += 1
        shutil.rmtree(roomy)
        self.ledger = shutil.move(self.ledger, roomy)
        filler.unlink()

    def race_for_folder(self):
        """Starts two problems on the new folder, and goes on with the one that gets it."""
        rivals = []
        for self.problem, total in self.random.sample(self.problems, 2):
            rivals.append((self.problem, total, self.start(*self.part(fewest=4))))
        messages = [process.communicate()[1] for _, _, process in rivals]
        self.assertCountEqual([process.returncode for _, _, process in rivals], [0, 2], messages)
        self.assertIn("another problem", "".join(messages))
        self.problem, self.total, _ = min(rivals, key=lambda rival: rival[2].returncode)

    def finish(self):
        """Resumes, and moves away each file that a refusal names."""
        while (done := run("count", *self.problem, "--ledger", self.ledger)).returncode != 0:
            self.assertEqual((done.returncode, done.stdout, self.is_flipped), (2, "", True))
            self.assertRegex(done.stderr, r"\.ledger:\d+: ")
            (named,) = [path for path in files_in(self.ledger) if str(path) in done.stderr]
            named.unlink()
            self.seen["damage refused"] += 1
        self.assertEqual(done.stdout, f"{self.total}\n")
        merged = self.merged()
        self.assertEqual(merged["count"], str(self.total))
        self.seen["repeats" if merged["repeats"] else "no repeats"] += 1

    def play(self, seed):
        self.random = random.Random(seed)
        self.ledger = self.folder / str(seed)
        self.is_flipped = False
        self.race_for_folder()
        faults = [self.kill, self.duplicate, self.tear, self.flip]
        faults += [self.close_streams, self.meddle, self.meddle, self.fill_disk]
        for fault in self.random.choices(faults, k=3):
            fault()
        done = run("merge", self.ledger)
        self.assertIn((done.returncode, done.stdout), [(0, f"{self.total}\n"), (2, ""), (3, "")])
        self.seen[f"merge exits {done.returncode}"] += 1
        self.finish()
        shutil.rmtree(self.ledger)

    def test_no_mix_of_faults_gives_a_wrong_number(self):
        self.seen = collections.Counter()
        self.disk = self.small_disk()
        self.problems = [*PROBLEMS, (LONG_HEADER, int(self.output("count", *LONG_HEADER)))]
        for seed in SEEDS:
            with self.subTest(seed=seed):
                self.play(seed)
        print(f"Seeds {SEEDS.start} to {SEEDS.stop - 1}:", dict(sorted(self.seen.items())))
        outcomes = ["SIGKILL", "SIGTERM", "damage refused", "repeats", "no repeats"]
        outcomes += ["closed streams", "full disk", *(f"merge exits {code}" for code in (0, 2, 3))]
        for thing in ("", "folder "):
            outcomes += [f"{thing}removed in a run", f"{thing}replaced in a run"]
        # Some of those take luck, which only a long run is sure of.
        if len(SEEDS) >= 300:
            self.assertCountEqual(self.seen, outcomes)
