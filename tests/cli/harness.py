"""Runs the nqueens command for the end-to-end tests."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
NQUEENS = os.environ.get("NQUEENS", str(ROOT / "build" / "nqueens"))

needs_shared = unittest.skipUnless(SHARED.is_dir(), "../shared is absent")


def run(*arguments, stdin=b"", env=None, **options):
    """The finished process, with `stdout` and `stderr` as text. `env` adds to the environment."""
    done = subprocess.run(
        [NQUEENS, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**os.environ, **(env or {})},
        timeout=300,
        **options,
    )
    done.stdout = done.stdout.decode(errors="surrogateescape")
    done.stderr = done.stderr.decode(errors="surrogateescape")
    return done


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *arguments, code=0, **options):
        """Standard output, after checking the exit code."""
        done = run(*arguments, **options)
        self.assertEqual(done.returncode, code, done.stderr)
        return done.stdout

    def refused(self, *arguments, says, code=2, **options):
        """Checks for a failure that prints no result, and whose message matches `says`."""
        done = run(*arguments, **options)
        self.assertEqual((done.returncode, done.stdout), (code, ""), done.stderr)
        self.assertRegex(done.stderr, says)
