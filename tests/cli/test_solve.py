import hashlib
import itertools
import random
import re
import shutil
import subprocess
import unittest

from harness import CommandTest, run

RULES = """
1 { q(R, 1..n) } 1 :- R = 1..n.
:- C = 1..n, 2 { q(R, C) }.
:- D = 2..2*n, 2 { q(R, D - R) : R = 1..n }.
:- D = 1-n..n-1, 2 { q(R, R - D) : R = 1..n }.
#show q/2.
"""


def random_squares(size, share, chance):
    squares = itertools.product(range(1, size + 1), repeat=2)
    return [square for square in squares if chance.random() < share]


def boards_by_clingo(size, queens, blocked):
    facts = [f":- not q{square}." for square in queens] + [f":- q{square}." for square in blocked]
    done = subprocess.run(
        ["clingo", "0", "--verbose=0", "--warn=none", f"--const=n={size}"],
        input=RULES + "\n".join(facts),
        capture_output=True,
        text=True,
    )
    *models, verdict = done.stdout.splitlines()
    assert verdict in ("SATISFIABLE", "UNSATISFIABLE"), done.stderr
    pairs = [sorted((int(r), int(c)) for r, c in re.findall(r"(\d+),(\d+)", m)) for m in models]
    boards = sorted([column for _, column in board] for board in pairs)
    return [" ".join(map(str, board)) for board in boards]


class SolveTest(CommandTest):
    def test_empty_boards(self):
        self.assertEqual(self.output("solve", 1), "1\n")
        self.assertEqual(self.output("solve", 4), "2 4 1 3\n")
        self.assertEqual(self.output("solve", 4, "--format", "fen"), "1Q2/3Q/Q3/2Q1\n")
        self.assertEqual(self.output("solve", 3, code=1), "None\n")
        self.assertEqual(self.output("solve", 2, "--format", "json", code=1), "[]\n")
        self.assertRegex(self.output("check", stdin=self.output("solve", 99999)), "^valid")

    def test_a_seed_gives_the_same_board_everywhere(self):
        self.assertEqual(self.output("solve", 12, "--seed", 1), "5 9 2 4 7 11 8 1 12 6 3 10\n")
        board = self.output("solve", "1e5", "--seed", 2**64 - 1)
        self.assertEqual(hashlib.sha256(board.encode()).hexdigest()[:16], "9a46794f5098595f")
        self.assertNotEqual(self.output("solve", "1e5", "--seed", 0), board)

    def test_completion(self):
        given = ["--queen", "2,2", "--queen", "5,3", "--base", 0]
        self.assertEqual(self.output("solve", 8, *given), "6 0 2 7 5 3 1 4\n")
        self.assertEqual(self.output("solve", 6, "--queen", "3,3", code=1), "None\n")
        self.assertEqual(self.output("solve", 1000, "--queen", "500,7").split()[499], "7")

    def test_contradictions_are_named(self):
        for options, message in [
            (["--queen", "1,1", "--queen", "3,3"], r"\(1,1\) and \(3,3\) share a diagonal"),
            (["--queen", "0,1", "--queen", "0,5", "--base", 0], r"\(0,1\) and \(0,5\) share row 0"),
            (["--queen", "2,4", "--block", "2,4"], r"\(2,4\) is on a blocked square"),
        ]:
            done = run("solve", 8, *options)
            self.assertEqual((done.returncode, done.stdout), (1, "None\n"))
            self.assertRegex(done.stderr, message)

    def test_giving_up_is_not_saying_no(self):
        # One solution is planted among too few open squares for any search to find it.
        planted = set(enumerate(map(int, self.output("solve", 200, "--seed", 1).split()), 1))
        blocked = [
            list(s) for s in random_squares(200, 0.965, random.Random(1)) if s not in planted
        ]
        path = self.folder / "hard.param"
        path.write_text(f"letting n = 200\nletting blocks = {blocked}\n")
        self.refused("solve", "--puzzle", path, "--time-limit", 0.3, says="time limit", code=3)

    def test_refusals(self):
        self.refused("solve", says="size")
        self.refused("solve", "1000000001", says="1000000000")
        self.refused("solve", "1000001", "--queen", "1,1", says="limit of 1000000 ")
        self.refused("solve", "1e9", "--format", "grid", says="limit of 10000 ")
        self.refused("solve", 8, "--seed", 2**64, says="--seed")
        self.refused("solve", 8, "--queen", "9,1", says="9,1")

    @unittest.skipUnless(shutil.which("clingo"), "clingo is absent")
    def test_random_puzzles_against_clingo(self):
        chance = random.Random(2)
        solvable = 0
        for size in range(5, 25):
            queens = [(chance.randint(1, size), chance.randint(1, size)) for _ in range(size % 2)]
            blocked = [s for s in random_squares(size, 1 - 7 / size, chance) if s not in queens]
            options = [size, *(f"--queen={r},{c}" for r, c in queens)]
            options += [f"--block={r},{c}" for r, c in blocked]
            boards = boards_by_clingo(size, queens, blocked)
            solvable += bool(boards)
            with self.subTest(size=size):
                listed = self.output("list", *options, "--format", "line").splitlines()
                self.assertEqual(listed, boards or ["None"])
                self.assertEqual(self.output("count", *options), f"{len(boards)}\n")
                solution = self.output("solve", *options, code=0 if boards else 1)
                self.assertIn(solution.strip(), listed)
        self.assertIn(solvable, range(5, 20))
