import hashlib
import random

from answers import puzzle_options, table
from harness import CommandTest, needs_shared


class KnownAnswersTest(CommandTest):
    @needs_shared
    def test_research_puzzles(self):
        for row in table("instances/answers.tsv"):
            with self.subTest(file=row["file"], diagonals=row["use_first_d_diagonals"]):
                options = puzzle_options(row)
                if row["answer"] == "SAT":
                    board = self.output("solve", *options)
                    self.assertRegex(self.output("check", *options, stdin=board), "^valid")
                else:
                    self.assertEqual(self.output("solve", *options, code=1), "None\n")
                if row["count"]:
                    self.assertEqual(self.output("count", *options), row["count"] + "\n")
                    boards = self.output("list", *options, "--format", "line").splitlines()
                    self.assertEqual(len(set(boards) - {"None"}), int(row["count"]))

    @needs_shared
    def test_first_boards(self):
        for row in table("first-boards.tsv"):
            board = self.output("list", row["n"], "--limit", 1, "--format", "line")
            self.assertEqual(board, row["columns"] + "\n")

    @needs_shared
    def test_largest_digests(self):
        for row in table("list-digests.tsv")[12:]:
            digest = hashlib.sha256(self.output("list", row["n"]).encode()).hexdigest()
            self.assertEqual(digest, row["sha256"])

    def test_the_last_board_mirrors_the_first(self):
        first = self.output("list", 16, "--limit", 1, "--format", "line").split()
        last = self.output("list", 16, "--skip", 14772511, "--format", "line").split()
        self.assertEqual(last, [str(17 - int(column)) for column in first])

    def test_a_million_rows_with_a_thousand_given(self):
        columns = self.output("solve", "1e6", "--seed", 1).split()
        given = [[r, int(columns[r]) - 1] for r in random.Random(1).sample(range(10**6), 1000)]
        path = self.folder / "wide.param"
        path.write_text(f"letting n = 1000000\nletting init = {given}\n")
        board = self.output("solve", "--puzzle", path)
        self.assertRegex(self.output("check", "--puzzle", path, stdin=board), "^valid")
