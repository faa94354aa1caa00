"""Reads the tables of known answers in ../shared."""

import csv

from harness import SHARED

INSTANCES = SHARED / "data" / "instances"


def table(name):
    with open(SHARED / "data" / name, newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def puzzle_options(row):
    """The options that give the puzzle in a row of answers.tsv."""
    diagonals = row["use_first_d_diagonals"]
    return ["--puzzle", INSTANCES / row["file"], *(["--diagonals", diagonals] if diagonals else [])]
