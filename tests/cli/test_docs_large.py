"""Runs the console blocks in the docs, and follows their links."""

import os
import re
import signal
import subprocess
from pathlib import Path

from harness import NQUEENS, ROOT, CommandTest

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("tests/*/*.md")])
COMMANDS = (
    "count list solve check show trace judge sample generate export plan merge audit info".split()
)


def steps_of(page):
    """Each command, with its continuation lines, and the lines shown after it."""
    steps = []
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for line in block.splitlines():
            if line.startswith("$ "):
                steps.append([line[2:], []])
            elif line.startswith("> ") and not steps[-1][1]:
                steps[-1][0] += "\n" + line[2:]
            elif steps[-1][0].endswith(("\\", "|")) and not steps[-1][1]:
                steps[-1][0] += "\n" + line
            else:
                steps[-1][1].append(line)
    return steps


def pattern_for(lines):
    return "".join("(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in lines)


def strict(command):
    """Makes a failure anywhere in a command its exit code, unless it prints that code itself."""
    return command if '"exit $?"' in command else f"set -e -o pipefail; {command}"


def exit_codes_of(command):
    """0, unless the command ends in a comment such as `# exit 1`."""
    stated = re.search(r"# exit (\d)$", command)
    if stated:
        return [int(stated[1])]
    return [0, 128 + signal.SIGPIPE] if "| head" in command else [0]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Docs(CommandTest):
    def test_commands_print_what_is_shown(self):
        path = f"{Path(NQUEENS).parent}{os.pathsep}{os.environ['PATH']}"
        ran = 0
        for number, page in enumerate(PAGES):
            folder = self.folder / str(number)
            folder.mkdir()
            for command, shown in steps_of(page):
                with self.subTest(page=page.name, command=command):
                    done = subprocess.run(
                        ["bash", "-c", strict(command)],
                        cwd=folder,
                        env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"},
                        input="",
                        capture_output=True,
                        encoding="utf-8",
                    )
                    self.assertRegex(done.stdout, rf"\A{pattern_for(shown)}\Z", done.stderr)
                    self.assertIn(done.returncode, exit_codes_of(command), done.stderr)
                    ran += 1
        self.assertGreater(ran, 40)

    def test_the_librarys_tour_is_shown_whole_with_its_output(self):
        page = (ROOT / "docs" / "library.md").read_text()
        self.assertIn((ROOT / "examples" / "library" / "tour.cpp").read_text(), page)
        printed = subprocess.check_output(Path(NQUEENS).parent / "tests" / "tour", text=True)
        self.assertIn(f"```text\n{printed}```", page)

    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            for name, part in re.findall(r"\]\((?!https?:)([^)# ]*)#?([^) ]*)\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if part:
                    self.assertIn(part, anchors_in(target), page.name)

    def test_source_files_that_are_named_exist(self):
        for page in PAGES:
            named = r"`((?:src|cli|include|tests|bench|scripts)/[\w/.-]*)[` ]"
            for path in re.findall(named, page.read_text()):
                self.assertTrue((ROOT / path).exists(), f"{page.name}: {path}")

    def test_every_command_has_help_with_examples(self):
        overview = self.output("--help")
        for command in COMMANDS:
            self.assertRegex(overview, rf"\n +{command} ")
            self.assertRegex(self.output(command, "--help"), rf"(?s)Examples:.*nqueens {command}")
