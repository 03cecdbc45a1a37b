"""What a caller may say about how to read and solve."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ..solve.puzzle import Settings


@dataclass(frozen=True)
class Options:
    genre: str | None = None
    settings: Settings = Settings()
    pages: Collection[int] | None = None  # from 1
    password: str | None = None
    timeout: float = 60.0  # seconds for each puzzle
    key_format: str | None = None  # as `--key` takes it
    rows: tuple[int, ...] = ()  # from 0
    columns: tuple[int, ...] = ()
    debug: Path | None = None
    jobs: int | None = None  # None for every usable core
    solve: bool = True  # False skips what only explains a failure, for callers that want just the grids as read
