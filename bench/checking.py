#!/usr/bin/env python3
"""Times `nqueens check` on cases in bulk, and on a huge board beside another build."""

import argparse
import json
import random
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import NQUEENS, Contender, peak_megabytes, print_header, print_row, take_turns

CASES = 200_000
Board = list[int]


def as_grid(board: Board) -> str:
    return "\n".join(" ".join("Q" if c == column else "." for c in range(8)) for column in board)


SPELLINGS: dict[str, Callable[[Board], str]] = {
    "A list": str,
    "A list in a sentence": lambda board: f"I placed them row by row. The answer is {board}.",
    "A grid": as_grid,
}


def write_cases(path: Path, spell: Callable[[Board], str]) -> list[str]:
    """Each has a puzzle of its own, and half are wrong. Returns the verdicts due."""
    listed = subprocess.check_output([NQUEENS, "list", "8", "--format=line", "--base=0"], text=True)
    boards = [[int(word) for word in line.split()] for line in listed.splitlines()]
    chance = random.Random(1)
    verdicts = []
    with path.open("w") as file:
        for _ in range(CASES):
            board, row = list(chance.choice(boards)), chance.randrange(8)
            puzzle = {"n": 8, "queens": [[row, board[row]]]}
            verdicts.append(chance.choice(["valid", "invalid"]))
            if verdicts[-1] == "invalid":
                board[row], board[row - 1] = board[row - 1], board[row]
            print(json.dumps({"puzzle": puzzle, "answer": spell(board)}), file=file)
    return verdicts


def cases(path: Path, rounds: int) -> None:
    print_header("Answer, N = 8", "Cases a second")
    for name, spell in SPELLINGS.items():
        due = write_cases(path, spell)

        def is_right(output: str, due: list[str] = due) -> bool:
            return [json.loads(line)["verdict"] for line in output.splitlines()] == due

        command = [NQUEENS, "check", "--cases", str(path), "--format=jsonl"]
        (timing,) = take_turns([Contender(command, is_right, exit_codes=(1,))], rounds)
        print_row(name, f"{CASES / timing.seconds:,.0f}")


def huge_board(path: Path, programs: list[str], rounds: int) -> None:
    subprocess.run([NQUEENS, "solve", "1e8", "-o", path], check=True)
    commands = [[program, "check", str(path)] for program in programs]
    contenders = [Contender(c, lambda output: output.startswith("valid")) for c in commands]
    print_header("The board of `solve 1e8`", "Seconds", "MB")
    for command, timing in zip(commands, take_turns(contenders, rounds)):
        print_row(command[0], f"{timing.seconds:.2f}", f"{peak_megabytes(command):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", metavar="PROGRAM", help="other builds of nqueens")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        cases(Path(folder) / "cases.jsonl", arguments.rounds)
        huge_board(Path(folder) / "board.txt", [NQUEENS, *arguments.others], arguments.rounds)


if __name__ == "__main__":
    main()
