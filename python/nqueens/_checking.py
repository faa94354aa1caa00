from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from operator import index
from typing import Any, Literal

from . import _core
from ._boards import PuzzleOrSize, as_puzzle
from ._job import new_job
from ._text import as_bytes


@dataclass(frozen=True)
class Verdict:
    """True only if the answer is valid."""

    kind: Literal["valid", "invalid", "unreadable"]
    reasons: tuple[str, ...] = ()
    line: int = 0
    """In a text, where the board starts or cannot be read. Both count from 1."""
    column: int = 0
    read_as: str = ""
    """How a text was understood, such as `columns from 1`."""

    def __bool__(self) -> bool:
        return self.kind == "valid"

    def __str__(self) -> str:
        return f"{self.kind}: {'; '.join(self.reasons)}" if self.reasons else self.kind


def check(
    answer: str | bytes | Iterable[Any] | None,
    puzzle: PuzzleOrSize | None = None,
    *,
    base: int | None = None,
    time_limit: float | None = None,
) -> Verdict:
    """Whether an answer solves the puzzle, which by default is the empty board of its size.

    A list or array may hold columns, (row, column) pairs, a grid, or several boards that must all
    be right. It counts from 0, unless `base` is 1. Text may be anything that a person or a model
    wrote: its final board counts, and its base is worked out. None claims that there is no
    solution, which is checked by a search.
    """
    own = None if puzzle is None else as_puzzle(puzzle)
    if answer is None or isinstance(answer, (str, bytes)):
        text = b"None" if answer is None else as_bytes(answer)
        return _core.check_text(new_job(time_limit=time_limit), text, own, base, False)
    items = _plain(answer)
    first = base or 0
    if _are_columns(items, first):
        faults = _core.check_columns([column - first for column in items], own, first)
        return Verdict("invalid" if faults else "valid", tuple(faults))
    text = json.dumps(items, ensure_ascii=False, default=_plain).encode()
    return _core.check_text(new_job(time_limit=time_limit), text, own, first, bool(items))


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    return value if isinstance(value, dict) else list(value)


def _are_columns(items: Any, first: int) -> bool:
    try:
        return isinstance(items, list) and first <= min(map(index, items)) <= max(
            items
        ) < first + len(items)
    except (TypeError, ValueError):
        return False
