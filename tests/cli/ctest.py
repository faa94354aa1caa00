"""Gives CTest each test of this folder as one of its own, so that a skip hides no other.

    ctest.py            prints their names
    ctest.py NAME       runs one, and exits with 77 if it was skipped
"""

import sys
import unittest
from pathlib import Path


def names(suite):
    for test in suite:
        yield from names(test) if isinstance(test, unittest.TestSuite) else [test.id()]


def main():
    loader = unittest.TestLoader()
    if len(sys.argv) == 1:
        print(*names(loader.discover(str(Path(__file__).parent))), sep=";", end="")
        return "\n".join(loader.errors) or 0
    result = unittest.TextTestRunner(verbosity=2).run(loader.loadTestsFromName(sys.argv[1]))
    return 1 if not result.wasSuccessful() else 77 if result.skipped else 0


if __name__ == "__main__":
    sys.exit(main())
