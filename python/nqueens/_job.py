"""What the long calls share."""

from __future__ import annotations

import os
from typing import Callable, Optional, Union

from . import _core

Progress = Callable[[int, Optional[int]], object]
Path = Union[str, "os.PathLike[str]"]


def new_job(
    threads: int | None = None, time_limit: float | None = None, progress: Progress | None = None
) -> _core.Job:
    return _core.Job(threads, time_limit, progress)


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else seed
