"""Runs calls in worker processes, so that one that dies costs only its own call."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar

from ..errors import GridkeyError

T = TypeVar("T")


class StageError(GridkeyError):
    """A page or a puzzle met a fault in gridkey itself, or its worker was killed."""

    exit_status = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def guarded(call: Callable[[], T]) -> T | GridkeyError:
    try:
        return call()
    except GridkeyError as error:
        return error
    except MemoryError:
        return StageError("there was not enough memory for it; close other programs or lower --jobs")
    except Exception as error:
        if os.environ.get("GRIDKEY_TRACEBACK"):
            raise
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        return StageError(f"gridkey failed on it ({cause}); please report this with the file")


def _serve(connection: Connection, inherited: Sequence[Connection]) -> None:
    # Ctrl-C is the parent's to handle. It ends the whole group, so that no Tesseract outlives its worker.
    os.setpgrp()
    for other in inherited:
        other.close()
    try:
        while True:
            connection.send(guarded(connection.recv()))
    except (EOFError, BrokenPipeError):
        return


@dataclass(frozen=True)
class _Worker:
    process: BaseProcess
    connection: Connection

    def stop(self) -> None:
        try:
            os.killpg(self.process.pid or 0, signal.SIGKILL)
        except (ProcessLookupError, PermissionError):
            self.process.kill()
        self.process.join()
        self.connection.close()


class Pool:
    """Workers start when they are first needed. With one job, or one call, there are none."""

    def __init__(self, jobs: int | None) -> None:
        self._jobs = jobs or usable_cores()
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._workers:
            self._workers.pop().stop()

    def run(self, calls: Sequence[Callable[[], T]]) -> Iterator[T | GridkeyError]:
        """What each call returned or raised, in order."""
        if self._jobs == 1 or len(calls) == 1:
            yield from map(guarded, calls)
            return
        waiting = list(enumerate(calls))[::-1]
        busy: dict[_Worker, int] = {}
        done: dict[int, Any] = {}
        for turn in range(len(calls)):
            while turn not in done:
                while waiting and len(busy) < self._jobs:
                    worker = next((worker for worker in self._workers if worker not in busy), None) or self._start()
                    busy[worker], call = waiting.pop()
                    worker.connection.send(call)
                ready = wait([worker.connection for worker in busy])
                for worker in [worker for worker in busy if worker.connection in ready]:
                    done[busy.pop(worker)] = self._receive(worker)
            yield done.pop(turn)

    def _start(self) -> _Worker:
        # Forking saves the imports, but is only safe on Linux and before any thread has started.
        forking = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if forking else "spawn")
        ours, theirs = context.Pipe()
        inherited = [ours, *(worker.connection for worker in self._workers)] if forking else []
        process = context.Process(target=_serve, args=(theirs, inherited), daemon=True)
        process.start()
        theirs.close()
        self._workers.append(_Worker(process, ours))
        return self._workers[-1]

    def _receive(self, worker: _Worker) -> Any:
        try:
            return worker.connection.recv()
        except (EOFError, OSError):
            self._workers.remove(worker)
            worker.stop()
            return StageError("the process that worked on it died, perhaps for lack of memory; try it alone")
