"""Fails if CTest's JUnit report has a skipped test: where all is installed, none should be.

The exception is a test that reads other people's files, on a machine that has none.
"""

import sys
from xml.etree import ElementTree

ALLOWED = "../shared is absent"


def skipped(report: str) -> list[str]:
    return [
        f"{test.get('name')} was skipped"
        for test in ElementTree.parse(report).iter("testcase")
        if test.get("status") != "run" and ALLOWED not in test.findtext("system-out", "")
    ]


if __name__ == "__main__":
    sys.exit("\n".join(skipped(sys.argv[1])) or None)
