"""The program's ledgers against numbering.py, which shares no code with it."""

import random
import tempfile
from itertools import product
from pathlib import Path

import numbering
from harness import ROOT, CommandTest
from ledgers import files_in, header_of, records_in
from numbering import Puzzle, plan_for

SAMPLES = ROOT / "tests" / "fixtures" / "ledger-1" / "samples"
NO_UNITS = ("--part", "999999999/1000000000")


def header_in(folder):
    """The puzzle, the plan's name and the number of units."""
    lines = [line.split()[1:] for line in header_of(files_in(folder)[0]).splitlines()]
    fields = {line[0]: line[1] for line in lines}
    queens, blocks = (
        [(int(line[1]) - 1, int(line[2]) - 1) for line in lines if line[0] == word]
        for word in ("queen", "block")
    )
    return Puzzle(int(fields["size"]), queens, blocks), fields["plan"], int(fields["units"])


def staircase(n):
    """A solution, unless N mod 6 is 2 or 3."""
    return list(enumerate([*range(1, n, 2), *range(0, n, 2)]))


def planted(seed, n, queens, blocked):
    """Blocks that fraction of the squares, but spares a solution, so that not every tally is 0."""
    rng, solution = random.Random(seed), staircase(n)
    others = [square for square in product(range(n), repeat=2) if square not in solution]
    return Puzzle(n, rng.sample(solution, queens), rng.sample(others, int(blocked * len(others))))


def images(n, solution):
    for _ in range(4):
        solution = [(column, n - 1 - row) for row, column in solution]
        yield solution
        yield [(column, row) for row, column in solution]


class Numbering(CommandTest):
    def counted(self, puzzle, *options):
        """A new ledger of the puzzle."""
        ledger = Path(tempfile.mkdtemp(dir=self.folder))
        squares = [f"--queen={row + 1},{column + 1}" for row, column in puzzle.queens]
        squares += [f"--block={row + 1},{column + 1}" for row, column in puzzle.blocks]
        self.output("count", puzzle.n, *squares, "--ledger", ledger, *options)
        return ledger

    def same_header(self, ledger):
        puzzle, name, units = header_in(ledger)
        plan = plan_for(puzzle)
        self.assertEqual((name, units), (plan.name, plan.units))
        return plan

    def same_ledger(self, puzzle):
        """The plan's name and the tallies, after checking them."""
        ledger = self.counted(puzzle)
        self.assertEqual(header_in(ledger)[0].open, puzzle.open)
        plan = self.same_header(ledger)
        tallies = plan.tallies()
        self.assertEqual(sorted(records_in(ledger)), list(enumerate(tallies)))
        return plan.name, tallies

    def test_empty_boards(self):
        for n in range(11):
            with self.subTest(n=n):
                self.same_ledger(Puzzle(n))

    def test_random_puzzles_of_both_plans(self):
        shapes = [(7, 0, 0.1), (10, 1, 0), (11, 2, 0.1), (12, 0, 0.5), (13, 3, 0.2)]
        shapes += [(16, 0, 0.7), (17, 3, 0.45), (22, 7, 0.3), (35, 22, 0.05)]
        names = set()
        for seed, shape in product(range(2), shapes):
            with self.subTest(seed=seed, shape=shape):
                name, tallies = self.same_ledger(planted(seed, *shape))
                self.assertGreater(sum(tallies), 0)
                names.add(name)
        self.assertEqual(names, {"colour-split", "prefixes"})

    def test_contradictory_puzzles_have_no_units(self):
        for puzzle in (Puzzle(8, [(0, 0), (3, 3)]), Puzzle(8, [(2, 5)], [(2, 5)])):
            self.assertEqual(self.same_ledger(puzzle), ("prefixes", []))

    def test_a_closed_row_leaves_no_units(self):
        for n, name in ((8, "colour-split"), (33, "prefixes")):
            puzzle = Puzzle(n, blocks=[(4, column) for column in range(n)])
            self.assertEqual(self.same_ledger(puzzle), (name, []))

    def test_units_past_the_first_run_of_even_columns(self):
        # One colour to a row leaves few row sets and few solutions, but every set of columns.
        n, rng = 22, random.Random(0)
        spared = set(staircase(n))
        for row, column in staircase(n):
            spared |= {(row, other) for other in rng.sample(range(column % 2, n, 2), 5)}
        # Both colours in two middle rows make two groups of one class, which the runs go round.
        spared |= set(product((8, 12), range(n)))
        puzzle = Puzzle(n, blocks=set(product(range(n), repeat=2)) - spared)
        name, tallies = self.same_ledger(puzzle)
        self.assertEqual((name, len(tallies)), ("colour-split", 4))
        self.assertNotIn(0, tallies)

    def test_the_forecast_decides_between_the_plans(self):
        names = set()
        for percent in range(20, 50, 2):
            with self.subTest(percent=percent):
                puzzle = planted(0, 13, 0, percent / 100)
                self.assertGreater(numbering.row_pairs(puzzle), 1000)
                names.add(self.same_header(self.counted(puzzle, *NO_UNITS)).name)
        self.assertEqual(names, {"colour-split", "prefixes"})

    def test_units_of_21(self):
        self.same_header(self.counted(Puzzle(21), *NO_UNITS))

    def test_units_of_22(self):
        self.same_header(SAMPLES / "n22")

    def test_units_of_23(self):
        self.same_header(SAMPLES / "n23")

    def test_units_of_a_puzzle_that_the_forecast_sizes(self):
        self.same_header(SAMPLES / "prefixes")

    def test_units_of_more_puzzles_that_the_forecast_sizes(self):
        # The units move a whole row at a time, so one puzzle would hide a forecast that is near.
        for seed in range(10):
            with self.subTest(seed=seed):
                self.same_header(self.counted(planted(seed, 35, 10, 0), *NO_UNITS))

    def test_the_images_of_every_solution_weigh_96(self):
        for n in range(1, 11):
            board = Puzzle(n)
            families = numbering.families(board)
            for solution in board.solutions():
                sets = [numbering.line_sets(image) for image in images(n, solution)]
                weights = [numbering.weight(*pair) for pair in product(families, sets)]
                self.assertEqual(sum(weights), 96, sorted(solution))
