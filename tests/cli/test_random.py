"""sample and count --estimate, as commands. The unit tests have their statistics."""

import json

from harness import CommandTest, run


class Sample(CommandTest):
    def test_boards_solve_the_puzzle(self):
        puzzle = ["--queen", "b4", "--block", "1,1"]
        boards = self.output("sample", 10, *puzzle, "--count", 20, "--seed", 1, "--format", "grid")
        self.assertEqual(self.output("check", *puzzle, stdin=boards).count("valid"), 20)

    def test_without_a_seed_runs_differ(self):
        asked = ["sample", 10, "--count", 9]
        self.assertNotEqual(*(self.output(*asked, any_seed=True) for _ in range(2)))

    def test_no_solution(self):
        self.assertEqual(self.output("sample", 3, code=1), "None\n")
        done = run("sample", 4, "--queen", "1,1", "--queen", "2,3")
        self.assertEqual((done.returncode, done.stdout), (1, "None\n"))
        self.assertIn("row 3 has no open square", done.stderr)

    def test_refusals_come_before_the_count(self):
        self.refused("sample", 33, says="limit.* 32; 'nqueens solve --seed")
        self.refused("sample", 30, "--count", 101, "--format", "svg", says="at most 100 boards")
        self.refused("sample", 24, "--time-limit", 0.1, says="time limit", code=3)


class Estimate(CommandTest):
    def test_text_is_not_a_bare_number(self):
        self.assertRegex(
            self.output("count", 30, "--estimate", "--samples", 300, "--seed", 1),
            r"\Aabout 3\.\d+e20 \+/- [\d.]+% \(one standard error, 300 samples\)\n\Z",
        )

    def test_a_timed_run_can_be_repeated_from_its_json(self):
        asked = ["count", 40, "--estimate", "--format", "json"]
        first = json.loads(self.output(*asked, "--seconds", 0.1, any_seed=True))
        again = self.output(*asked, "--samples", first["samples"], "--seed", first["seed"])
        self.assertEqual(json.loads(again), first)

    def test_the_shortest_time_still_gives_an_error(self):
        text = self.output(
            "count", 60, "--estimate", "--seconds", 1e-9, "--threads", 1, "--seed", 1
        )
        self.assertRegex(text, r"\+/- [\d.]+% \(one standard error, 2 samples")

    def test_few_samples_are_unreliable(self):
        done = run("count", 30, "--estimate", "--samples", 10, "--seed", 1, "--format", "json")
        self.assertIs(json.loads(done.stdout)["reliable"], False)
        self.assertIn("unreliable", done.stderr)

    def test_samples_that_all_die_are_not_a_proof(self):
        asked = ["count", 40, "--estimate", "--samples", 2, "--seed", 375]
        done = run(*asked)
        self.assertEqual(done.stdout, "about 0, unreliable: none of 2 samples reached a solution\n")
        self.assertIn("give it more --samples", done.stderr)
        report = json.loads(self.output(*asked, "--format", "json"))
        self.assertEqual((report["log10"], report["reliable"]), (None, False))

    def test_tables_and_queries(self):
        asked = ["--estimate", "--samples", 50, "--seed", 1]
        table = self.output("count", 3, "40..41", *asked, "--format", "json")
        self.assertEqual(
            [(e["n"], e["log10"] is None, e["samples"]) for e in json.loads(table)],
            [(3, True, 0), (40, False, 50), (41, False, 50)],
        )
        answers = self.output("count", *asked, stdin="8 50 0")
        self.assertRegex(answers, r"\Aabout 9\.20*e1 .*\nabout .*\n\Z")

    def test_what_cannot_be_counted_points_to_it(self):
        for asked in ([50], ["30..50"], [100, "--queen", "1,1"]):
            self.refused("count", *asked, says="limit.*--estimate")

    def test_refusals(self):
        self.refused("count", "8..2001", "--estimate", says="limit for an estimate, which is 2000")
        self.refused("count", 8, "--seed", 1, says="--seed goes with --estimate")
        self.refused("count", 8, "--estimate", "--unique", says="--unique is for an exact count")
        self.refused("count", 8, "--estimate", "--seconds", 1, "--samples", 5, says="not both")
        self.refused("count", 50, "--estimate", "--time-limit", 0.1, says="time limit", code=3)
