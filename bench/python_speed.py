"""The Python package beside the command. Run it with a Python that has the package installed."""

import statistics
import time
from collections import deque
from collections.abc import Callable

import nqueens
from timing import NQUEENS, Contender, print_header, print_row, time_once


def seconds_for(work: Callable[[], object], times: int = 1) -> float:
    start = time.perf_counter()
    for _ in range(times):
        work()
    return (time.perf_counter() - start) / times


def main() -> None:
    total = nqueens.count(19)
    command = Contender([NQUEENS, "count", "19", "--threads=1", "--quiet"], f"{total}\n".__eq__)
    ratio = statistics.median(
        seconds_for(lambda: nqueens.count(19, threads=1)) / time_once(command).seconds
        for _ in range(5)
    )
    listing = seconds_for(lambda: deque(nqueens.solutions(15), maxlen=0))
    answer = "The answer is [1, 5, 8, 6, 3, 7, 2, 4]."
    print_header("Work", "Measured")
    print_row("`count(19)`, over the command's time", f"{ratio:.2f}")
    print_row("`count(8)`, ms", f"{1000 * seconds_for(lambda: nqueens.count(8), 1000):.2f}")
    print_row("`solutions(15)`, boards a second", f"{nqueens.count(15) / listing:,.0f}")
    for name, work in [
        ("a list", lambda: nqueens.check([0, 4, 7, 5, 2, 6, 1, 3])),
        ("a sentence", lambda: nqueens.check(answer)),
    ]:
        print_row(f"`check` of {name}, a second", f"{1 / seconds_for(work, 10000):,.0f}")


if __name__ == "__main__":
    main()
