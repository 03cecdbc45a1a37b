"""A temporary file that keeps pages out of memory between two stages."""

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Any, Generic, Self, TypeVar

from ..diagnostics import Code, diagnose
from ..errors import InputError, shortage_behind

T = TypeVar("T")

MOST_BYTES_IN_MEMORY = 16_000_000


class Spool:
    """Its file has no name, so nothing is left behind however the run ends."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(MOST_BYTES_IN_MEMORY)  # noqa: SIM115

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # on a full disk, closing tries the failed write again
            self._file.close()

    def put(self, value: T) -> Callable[[], T]:
        """Returns the call that fetches a copy."""
        try:
            offset = self._file.seek(0, os.SEEK_END)
            self._file.write(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
            self._file.flush()
        except OSError as error:
            template = "a temporary file cannot be written ({cause}); set TMPDIR to another folder"
            problem = shortage_behind(error) or diagnose(Code.FILE_ACCESS, template, cause=error.strerror)
            raise InputError(problem) from None
        return partial(self._fetch, offset)

    def _fetch(self, offset: int) -> Any:
        self._file.seek(offset)
        return pickle.load(self._file)


@dataclass(frozen=True)
class Spooled(Generic[T]):
    """Spooled values that can be gone through again and again, with only one in memory."""

    fetches: Sequence[Callable[[], T]]

    def __iter__(self) -> Iterator[T]:
        return (fetch() for fetch in self.fetches)
