"""Ledgers that meet daemons, clean-up scripts, rivals and full disks."""

import os
import shutil
import signal
import subprocess

from harness import NQUEENS, closing, fill, freeze, is_sleeping, run
from ledgers import LONG_HEADER, LedgerTest, files_in, header_of, records_in


class Meddling(LedgerTest):
    """Each count is stopped once it has a record, meddled with, and let go."""

    def paused_count(self, *arguments):
        before = len(records_in(self.ledger))
        process = self.start(14, "--kernel", "rows", "--threads", 1, *arguments)
        self.wait_until(lambda: len(records_in(self.ledger)) > before, process)
        self.assertTrue(freeze(process))
        return process

    def ending_of(self, process):
        process.send_signal(signal.SIGCONT)
        output, message = process.communicate()
        return process.returncode, output, message

    def test_records_are_saved_again_when_their_file_is_lost(self):
        for script in ("rm -r $0", "sed -i '$d' $0/*", "truncate -s 90 $0/*"):
            with self.subTest(script):
                shutil.rmtree(self.ledger, ignore_errors=True)
                process = self.paused_count()
                recorded = set(records_in(self.ledger))
                subprocess.check_call(["sh", "-c", script, self.ledger])
                left = files_in(self.ledger)
                # What it knows is in a new file before it has counted it all again.
                process.send_signal(signal.SIGTERM)
                self.assertEqual(self.ending_of(process), (-signal.SIGTERM, "", ""))
                for path in left:
                    path.unlink()
                self.assertLessEqual(recorded, set(records_in(self.ledger)))

    def test_a_part_counts_what_others_had_done_if_that_is_lost(self):
        self.count(14, "--part", "0/4")
        process = self.paused_count("--part", "0/2")
        shutil.rmtree(self.ledger)
        self.assertEqual(self.ending_of(process), (0, "", ""))
        self.assertEqual(sorted(unit for unit, _ in records_in(self.ledger)), [*range(0, 64, 2)])

    def test_damage_that_comes_during_a_count_does_not_cost_its_total(self):
        process = self.paused_count()
        (self.ledger / "z.ledger").write_text("junk\n")
        code, output, message = self.ending_of(process)
        self.assertEqual((code, output), (2, ""))
        self.assertRegex(message, "z.ledger:1: .*finished, with 365596 solutions")

    def test_a_ledger_of_another_problem_in_its_place_is_left_alone(self):
        process = self.paused_count()
        shutil.rmtree(self.ledger)
        self.count(8)
        code, output, message = self.ending_of(process)
        self.assertEqual((code, output), (4, ""))
        self.assertRegex(message, "replaced during the count.*N = 8")
        self.assertEqual(self.merged()["count"], "92")


class Starting(LedgerTest):
    def test_one_of_two_problems_gets_a_new_folder(self):
        for attempt in range(30):
            self.ledger = self.folder / str(attempt)
            rivals = [self.start(9), self.start(10)]
            endings = sorted((one.communicate()[0], one.returncode) for one in rivals)
            self.assertEqual(endings, [("", 2), (self.merged()["count"] + "\n", 0)])
            self.assertEqual(len(list(self.ledger.iterdir())), 1)

    def test_a_start_waits_for_the_one_before_it(self):
        self.output("count", 9, "--ledger", self.folder / "nine")
        (self.ledger / ".starting-1").mkdir(parents=True)
        # A process that waits long for one lock goes on to the next.
        for number in range(2, 100):
            (self.ledger / f".starting-{number}").mkdir()
        process = self.start(10, "--threads", 1)
        self.wait_until(lambda: is_sleeping(process), process)
        files_in(self.folder / "nine")[0].rename(self.ledger / "nine.ledger")
        self.assertRegex(process.communicate()[1], "another problem: N = 9")

    def test_a_lock_left_by_a_killed_process_is_broken(self):
        (self.ledger / ".starting-1").mkdir(parents=True)
        rivals = [self.start(size) for size in range(4, 12)]
        self.assertEqual(sorted(rival.wait() for rival in rivals), [0] + [2] * 7)
        self.assertEqual(list(self.ledger.iterdir()), files_in(self.ledger))

    def test_only_regular_files_are_read(self):
        self.count(8)
        for name in ("a.ledger", "z.ledger"):
            odd = self.ledger / name
            for make in (os.mkfifo, lambda path: path.symlink_to("/dev/zero")):
                make(odd)
                for command in (["count", 8, "--ledger"], ["merge"], ["audit"]):
                    self.refused(*command, self.ledger, says=f"{name} is not a regular file")
                odd.unlink()

    def test_progress_does_not_land_in_a_ledger_when_standard_error_is_closed(self):
        self.count(24, "--part", "7/1000000")  # So that there is a ledger, however slow the start.
        command = ["count", 24, "--ledger", self.ledger, "--time-limit", 1.6]
        self.output(*command, code=3, **closing(0, 2))
        self.refused("merge", self.ledger, code=3, says="units are done")

    def test_a_log_that_nobody_reads_holds_up_nothing(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        os.set_blocking(writer, False)
        os.write(writer, bytes(1 << 20))
        os.set_blocking(writer, True)
        command = [NQUEENS, "count", "24", "--ledger", self.ledger, "--time-limit", "1.6"]
        self.assertEqual(subprocess.run(command, stderr=writer, timeout=60).returncode, 3)


class FullDisk(LedgerTest):
    def setUp(self):
        super().setUp()
        self.disk = self.small_disk()
        self.ledger = self.disk / "ledger"

    def test_it_is_found_before_any_counting(self):
        fill(self.disk)
        self.refused("count", 26, "--ledger", self.ledger, code=4, says="No space left")
        self.assertEqual(list(self.ledger.iterdir()), [])

    def test_a_total_that_cannot_be_recorded_is_still_told(self):
        total = self.output("count", *LONG_HEADER, "--ledger", self.folder / "roomy").strip()
        (path,) = files_in(self.folder / "roomy")
        self.assertTrue(
            len(header_of(path)) + 20 < 4096 < path.stat().st_size, (len(header_of(path)), total)
        )
        filler = fill(self.disk, but=4096)
        says = f"No space left.*finished, with {total} solutions"
        self.refused("count", *LONG_HEADER, "--ledger", self.ledger, code=4, says=says)
        filler.unlink()
        self.assertEqual(self.count(), total + "\n")


class NoSolution(LedgerTest):
    """Counting these would take years, so a test that ends has seen the short proof."""

    def puzzle(self, size, is_blocked):
        rows = ["".join(".x"[is_blocked(r, c)] for c in range(size)) for r in range(size)]
        path = self.folder / "puzzle.txt"
        path.write_text("\n".join(rows))
        return ["--puzzle", path]

    def test_count_and_plan_answer_at_once(self):
        for size, is_blocked in ((40, lambda r, c: (r + c) % 2), (32, lambda r, c: max(r, c) < 16)):
            puzzle = self.puzzle(size, is_blocked)
            self.assertEqual(self.output("count", *puzzle), "0\n")
            self.assertIn('"core_seconds": 0.0', self.output("plan", *puzzle, "--format", "json"))
            self.refused("count", *puzzle, "--kernel", "abacus", says="abacus")

    def test_parts_record_a_short_ledger(self):
        # The usual plan for this has 663 million units.
        puzzle = self.puzzle(32, lambda r, c: r > 8 and c < 10)
        self.count(*puzzle, "--part", "0/2")
        self.refused("merge", self.ledger, code=3, says="242 of 484 units")
        self.count(*puzzle, "--part", "1/2")
        self.assertEqual(self.merged()["count"], "0")

    def test_a_finished_ledger_with_no_units_passes_its_audit(self):
        done = run("count", 8, "--queen", "1,1", "--queen", "3,3", "--ledger", self.ledger)
        self.assertEqual(done.stdout, "0\n")
        self.assertIn("(1,1) and (3,3) share a diagonal", done.stderr)
        self.assertEqual(self.output("audit", self.ledger), "0 of 0 recounted records agree\n")
