"""The real solvers run what export writes, and check judges all of their answers."""

import json
import random
import shutil
import subprocess
from itertools import product

from harness import CommandTest


def puzzles():
    yield from ({"n": n} for n in (3, 4, 6))
    yield {"n": 5, "queens": [[0, 0], [2, 2]]}
    yield {"n": 5, "queens": [[0, 0]], "blocks": [[0, 0]]}
    draw = random.Random(1)
    for n in (7, 8, 9):
        first, *squares = draw.sample(list(product(range(n), repeat=2)), n)
        yield {"n": n, "queens": [first], "blocks": squares}


class Export(CommandTest):
    def solver(self, *command):
        if not shutil.which(command[0]):
            self.skipTest(f"{command[0]} is not installed")
        return lambda text: subprocess.run(
            command, input=text, capture_output=True, text=True
        ).stdout

    def export(self, puzzle, name):
        self.puzzle = self.folder / "puzzle.json"
        self.puzzle.write_text(json.dumps(puzzle))
        return self.output("export", "--puzzle", self.puzzle, "--format", name)

    def assert_all_solutions(self, answers):
        count = self.output("count", "--puzzle", self.puzzle).strip()
        verdicts = self.output("check", "--all", "--puzzle", self.puzzle, stdin=answers)
        self.assertIn(f"every solution is there once, {count} in all", verdicts)

    def every_model(self, cnf):
        """Forbids each model whole, so that two that differ only in extra variables would show."""
        cadical = self.solver("cadical", "--force")
        answers = ""
        while "s SATISFIABLE" in (answer := cadical(cnf)):
            answers += answer
            lines = [line.split()[1:] for line in answer.splitlines() if line.startswith("v ")]
            cnf += " ".join(str(-int(word)) for line in lines for word in line) + "\n"
        return answers or answer

    def test_cadical(self):
        for puzzle in puzzles():
            self.assert_all_solutions(self.every_model(self.export(puzzle, "cnf")))

    def test_cadical_whatever_the_length_of_its_last_line(self):
        for n in (1, *range(4, 21)):
            answer = self.solver("cadical")(self.output("export", n))
            self.assertRegex(self.output("check", stdin=answer), rf"\Avalid .*size {n},.*\n\Z")

    def test_cadical_on_the_encoding_for_large_boards(self):
        columns = self.output("solve", 65, "--seed", 1, "--base", 0).split()
        queens = [[row, int(column)] for row, column in enumerate(columns)][9:]
        cnf = self.export({"n": 65, "queens": queens, "blocks": [[0, 0]]}, "cnf")
        self.assertIn("s SATISFIABLE", self.solver("cadical")(cnf), "the header must be right")
        self.assert_all_solutions(self.every_model(cnf))

    def test_clingo(self):
        clingo = self.solver("clingo", "0")
        for puzzle in puzzles():
            self.assert_all_solutions(clingo(self.export(puzzle, "lp")))

    def test_minizinc(self):
        minizinc = self.solver("minizinc", "--all-solutions", "--input-from-stdin")
        for puzzle in puzzles():
            self.assert_all_solutions(minizinc(self.export(puzzle, "mzn")))

    def test_json_and_grids_read_back(self):
        for puzzle in puzzles():
            written = self.export(puzzle, "json")
            again = ["export", "--puzzle", "-", "--format"]
            self.assertEqual(self.output(*again, "json", stdin=written), written)
            if puzzle.get("queens") == puzzle.get("blocks", []):
                self.refused(*again, "grid", stdin=written, says="queen on a blocked square")
            else:
                grid = self.export(puzzle, "grid")
                self.assertEqual(self.output(*again, "json", stdin=grid), written)

    def test_a_model_is_not_taken_for_a_puzzle(self):
        for name in ("cnf", "lp", "mzn"):
            model = self.export({"n": 6, "queens": [[0, 1]]}, name)
            self.refused("count", "--puzzle", "-", stdin=model, says="line")

    def test_limits(self):
        self.refused("export", 1001, says="limit of 1000 for cnf")
        self.refused("export", 10001, "--format", "grid", says="limit of 10000")
        self.assertIn("n = 1000000000", self.output("export", "1e9", "--format", "mzn"))
