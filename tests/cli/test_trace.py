"""`nqueens trace`. tests/page drives its page in a browser."""

import re
import subprocess

from harness import NQUEENS, CommandTest, run


class TraceTest(CommandTest):
    def test_steps_are_indented_by_depth_and_show_the_masks(self):
        self.assertEqual(
            self.output("trace", 2).splitlines(),
            [
                "step                 columns  left     right    open",
                "start                00       00       00       11",
                "place 1,1            10       00       01       00",
                "  dead end           10       00       01       00",
                "backtrack 1,1        00       00       00       01",
                "place 1,2            01       10       00       00",
                "  dead end           01       10       00       00",
                "backtrack 1,2        00       00       00       00",
                "",
                "solutions: 0",
                "nodes at each depth: 1 2 0",
                "nodes in all: 3",
            ],
        )

    def test_eight_queens_have_the_published_nodes(self):
        text = self.output("trace", 8)
        ending = "nodes at each depth: 1 8 42 140 344 568 550 312 92\nnodes in all: 2057\n"
        self.assertEqual(text[-len(ending) :], ending)
        self.assertEqual((text.count("place"), text.count("backtrack")), (2056, 2056))
        self.assertRegex(text, r"solution 92 .* 8 4 1 3 6 2 7 5\n")

    def test_the_empty_board_is_one_solution(self):
        self.assertIn("solutions: 1\n", self.output("trace", 0))

    def test_puzzle_from_zero(self):
        text = self.output("trace", 8, "--base", 0, "--queen", "2,2", "--queen", "5,3")
        self.assertIn("allowed", text.splitlines()[0])
        self.assertEqual(re.findall(r"solution \d.*  (.*)", text), ["6 0 2 7 5 3 1 4"])

    def test_a_contradiction_is_named(self):
        done = run("trace", 4, "--queen", "1,1", "--queen", "2,2")
        self.assertEqual(done.returncode, 0)
        self.assertIn("no square is allowed", done.stderr)
        self.assertIn("nodes at each depth: 1 0 0 0 0\n", done.stdout)

    def test_an_endless_trace_ends_quietly_with_its_pipe(self):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([NQUEENS, "trace", "32", "--quiet"], **pipes) as process:
            self.assertIn(b"columns", process.stdout.readline())
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")

    def test_the_extension_picks_a_page_that_needs_no_other_file(self):
        self.output("trace", 4, "-o", self.folder / "four.html")
        page = (self.folder / "four.html").read_text(encoding="utf-8")
        self.assertEqual(page, self.output("trace", 4, "--format", "html"))
        self.assertEqual(re.findall(r'(?:src|href)="(.*?)"', page), ["data:,"])

    def test_a_page_names_the_puzzle_but_not_its_folder(self):
        path = self.folder / "corner.txt"
        path.write_text("Q...\n....\n....\n....\n")
        page = self.output("trace", "--puzzle", path, "--format", "html")
        self.assertIn('"title":"corner.txt"', page)

    def test_refusals(self):
        self.refused("trace", says="size is missing")
        self.refused("trace", 33, says="0 to 32")
        self.refused("trace", 33, "--format", "html", says="0 to 32")
        self.refused("trace", 4, "-o", self.folder / "four.svg", says="cannot write .svg")
        self.assertEqual(list(self.folder.iterdir()), [])
