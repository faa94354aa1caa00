import hashlib
import json
import signal
import subprocess

from answers import table
from harness import NQUEENS, CommandTest, not_under_wine, needs_shared, run

FOUR = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n"


class ListTest(CommandTest):
    def lines(self, *arguments):
        return self.output("list", *arguments, "--format", "line").splitlines()

    def test_judges_format(self):
        self.assertEqual(self.output("list", 4), FOUR)
        self.assertEqual(self.output("list", 1), "Q\n")
        self.assertEqual(self.output("list", 3), "None\n")

    def test_size_on_standard_input(self):
        for typed in "4", "4\n", "\ufeff\r\n 4 \r\n", "４\n", "4\r\n".encode("utf-16"):
            self.assertEqual(self.output("list", stdin=typed), FOUR)
        self.assertEqual(self.output("list", "-", stdin="4"), FOUR)
        self.assertEqual(self.output("list", stdin="4\n0\n"), FOUR)
        self.refused("list", stdin="", says="size is missing")
        self.refused("list", stdin="4\n6\n", says="one size.*4 and then 6")
        self.refused("list", stdin="\nfour\n", says="2.*four")

    def test_answers_before_standard_input_ends(self):
        with subprocess.Popen(
            [NQUEENS, "list"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            process.stdin.write("4\n")
            process.stdin.flush()
            self.assertEqual(process.stdout.read(), FOUR)

    def test_formats(self):
        self.assertEqual(
            json.loads(self.output("list", 4, "--format", "json")),
            [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]],
        )
        self.assertEqual(self.output("list", 3, "--format", "json"), "[]\n")
        self.assertEqual(self.lines(4, "--base", 0), ["1 3 0 2", "2 0 3 1"])
        self.assertIn("<svg", self.output("list", 6, "--format", "svg"))
        self.output("list", 4, "--limit", 1, "-o", self.folder / "first.fen")
        self.assertEqual((self.folder / "first.fen").read_text(), "1Q2/3Q/Q3/2Q1\n")

    def test_skip_and_limit(self):
        self.assertEqual(self.lines(8, "--skip", 91), ["8 4 1 3 6 2 7 5"])
        self.assertEqual(self.lines(6, "--limit", 3), ["2 4 6 1 3 5", "3 6 2 5 1 4", "4 1 5 2 6 3"])
        self.assertEqual(self.lines(11, "--skip", 2000, "--limit", 5), self.lines(11)[2000:2005])
        done = run("list", 8, "--skip", 92)
        self.assertEqual((done.returncode, done.stdout), (0, "None\n"))
        self.assertIn("no board is left after skipping 92", done.stderr)

    def test_unique_is_not_an_eighth(self):
        counts = [len(self.lines(size, "--unique")) for size in (1, 4, 5, 6, 8, 12)]
        self.assertEqual(counts, [1, 1, 2, 1, 12, 1787])

    def test_rows_and_columns_are_not_swapped(self):
        boards = self.lines(8, "--queen", "3,2")
        self.assertEqual((len(boards), boards[0]), (14, "3 5 2 8 1 7 4 6"))

    def test_a_puzzle_may_have_two_answers(self):
        self.assertEqual(len(self.lines(8, "--queen", "b4", "--queen", "d5")), 2)

    def test_clashing_queens_are_named(self):
        done = run("list", 8, "--queen", "1,1", "--queen", "3,3")
        self.assertEqual((done.returncode, done.stdout), (0, "None\n"))
        self.assertIn("(1,1) and (3,3)", done.stderr)

    def test_same_bytes_on_any_number_of_threads(self):
        outputs = {self.output("list", 11, "--threads", threads) for threads in (1, 2, 7, 128)}
        self.assertEqual(len(outputs), 1)
        self.assertEqual(self.output("list", 4, "--threads", 128), FOUR)

    @not_under_wine
    def test_a_closed_pipe_ends_it_quietly(self):
        with subprocess.Popen(
            [NQUEENS, "list", "20", "--quiet"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as process:
            self.assertEqual(process.stdout.readline(), b"Q" + b" ." * 19 + b"\n")
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")
            self.assertIn(process.wait(), (0, -signal.SIGPIPE))

    def test_refusals(self):
        self.refused("list", 65, says="limit is 64")
        self.refused("list", "1e9", "--format", "line", says="limit is 64")
        self.refused("list", 8, "--unique", "--queen", "a1", says="empty boards only")
        self.refused("list", 8, "--skip", "-1", says="--skip")
        self.refused("list", 8, "--limit", 0, says="--limit")
        self.refused("list", 20, "-o", "/dev/full", says="No space", code=4)

    @needs_shared
    def test_digests(self):
        for row in table("list-digests.tsv")[:12]:
            digest = hashlib.sha256(self.output("list", stdin=row["n"]).encode()).hexdigest()
            self.assertEqual(digest, row["sha256"], row["n"])
