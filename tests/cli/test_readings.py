"""Files in the shapes that programs print. The expected results are model-written.

In expected.tsv, {} is the file, which is otherwise standard input. The result is each verdict of
`check` with its board, or else the words printed. With `may_refuse`, exit 2 is right too.
"""

import csv

from harness import ROOT, CommandTest, run

READINGS = ROOT / "tests" / "fixtures" / "readings"


class Readings(CommandTest):
    def result(self, done, arguments):
        if arguments[0] != "check":
            return " ".join(done.stdout.split())
        verdicts = [line.split()[0].rstrip(":") for line in done.stdout.splitlines()]
        boards = self.output("show", *arguments[1:], "--format", "line").splitlines()
        self.assertEqual(len(verdicts), len(boards), done.stdout)
        self.assertEqual(done.returncode, int("invalid" in verdicts))
        return "; ".join(f"{verdict} {board}" for verdict, board in zip(verdicts, boards))

    def test_each_is_read_right_or_refused(self):
        with open(READINGS / "expected.tsv", newline="") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertEqual(len(rows), len(list(READINGS.glob("*.txt"))))
        for row in rows:
            with self.subTest(row["file"]):
                path = READINGS / row["file"]
                arguments = [path if word == "{}" else word for word in row["arguments"].split()]
                done = run(*arguments, stdin=b"" if path in arguments else path.read_bytes())
                if done.returncode == 2 and row["may_refuse"] == "yes":
                    self.assertRegex(done.stderr, r"line \d+, column \d+: ")
                    self.assertNotRegex(done.stdout, "(?m)^(in)?valid")
                    continue
                self.assertLess(done.returncode, 2, done.stderr)
                self.assertEqual(self.result(done, arguments), row["result"])
