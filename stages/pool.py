"""Runs calls in worker processes, so that one that dies costs only its own call."""

import math
import multiprocessing
import os
import resource
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, count, islice
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar

import cv2
from threadpoolctl import threadpool_limits

from ..errors import GridkeyError, InputError

T = TypeVar("T")
Label = TypeVar("Label")

CLOCK_SECONDS = 0.25
MOST_WORKER_BYTES = 3_000_000_000


class StageError(InputError):
    """A page or a puzzle met a fault in gridkey itself, or its worker was killed."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def guarded(call: Callable[[], T]) -> T | GridkeyError:
    try:
        return call()
    except GridkeyError as error:
        # The frames of a traceback would keep a page's pixels alive for as long as the report.
        error.__cause__ = error.__context__ = None
        return error.with_traceback(None)
    except Exception as error:
        if isinstance(error, MemoryError) or (isinstance(error, cv2.error) and "memory" in str(error)):
            return StageError("there was not enough memory for it; close other programs or lower --jobs")
        if os.environ.get("GRIDKEY_TRACEBACK"):
            raise
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        return StageError(f"gridkey failed on it ({cause}); please report this with the file")


@contextmanager
def _one_thread() -> Iterator[None]:
    """The workers already fill the cores. OpenCV's threads must also be gone before a fork."""
    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with threadpool_limits(1):
            yield
    finally:
        cv2.setNumThreads(threads)


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """Ctrl-C waits until a new worker is on record. The worker inherits the hold, and keeps it."""
    held = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _watch(parent: int, most_bytes: int) -> None:
    """Ends a worker whose parent was killed, or which a PDF has asked for all the memory there is."""
    while os.getppid() == parent and _peak_bytes() < most_bytes:
        time.sleep(CLOCK_SECONDS)
    os.killpg(os.getpid(), signal.SIGKILL)


def _serve(connection: Connection, inherited: Sequence[Connection], forked: bool) -> None:
    # Ctrl-C is the parent's to handle. It ends the whole group, so that no Tesseract outlives its worker.
    os.setpgrp()
    threading.Thread(target=_watch, args=(os.getppid(), _peak_bytes() + MOST_WORKER_BYTES), daemon=True).start()
    for other in inherited:
        other.close()
    with ExitStack() as stack, suppress(EOFError, ConnectionError):
        if not forked:
            stack.enter_context(_one_thread())
        while True:
            connection.send(guarded(connection.recv()))


@dataclass(frozen=True)
class _Worker:
    process: BaseProcess
    connection: Connection

    def stop(self) -> None:
        self.process.kill()
        with suppress(ProcessLookupError, PermissionError):
            if self.process.pid:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.join()
        self.connection.close()


class Pool:
    """Workers start when they are first needed. With one job, or a lone call, there are none."""

    def __init__(self, jobs: int | None) -> None:
        self._jobs = jobs or usable_cores()
        self._in_process = jobs == 1
        self._workers: list[_Worker] = []
        self._limits = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with _interrupt_held(), self._limits:
            while self._workers:
                self._workers.pop().stop()

    def run(
        self, calls: Iterable[tuple[Label, Callable[[], T]]], seconds: float = math.inf, apart: bool = False
    ) -> Iterator[tuple[Label, T | GridkeyError]]:
        """Each label with what its call returned or raised, in order. A call is drawn when a worker is free for it.

        A worker gets `seconds` for a call. With `apart`, even a lone call gets a worker.
        """
        calls = iter(calls)
        first = list(islice(calls, 2))
        if self._in_process or not (len(first) > 1 or apart or self._workers):
            return ((label, guarded(call)) for label, call in chain(first, calls))
        return self._run_in_workers(chain(first, calls), seconds)

    def _run_in_workers(
        self, calls: Iterable[tuple[Label, Callable[[], T]]], seconds: float
    ) -> Iterator[tuple[Label, Any]]:
        waiting = enumerate(calls)
        busy: dict[_Worker, tuple[int, Label, float]] = {}
        done: dict[int, tuple[Label, Any]] = {}
        for turn in count():
            while True:
                for place, (label, call) in islice(waiting, self._jobs - len(busy)):
                    busy[self._send(call, busy)] = place, label, time.monotonic()
                if turn in done:
                    break
                if not busy:
                    return
                ready = wait([worker.connection for worker in busy], CLOCK_SECONDS)
                for worker, (place, label, start) in list(busy.items()):
                    if worker.connection in ready:
                        done[place] = label, self._receive(worker)
                    elif time.monotonic() - start > seconds:
                        reason = f"it took over {seconds:g} s to read; give a picture of just the puzzle"
                        done[place] = label, self._drop(worker, reason)
                    else:
                        continue
                    del busy[worker]
            yield done.pop(turn)

    def _send(self, call: Callable[[], object], busy: Iterable[_Worker]) -> _Worker:
        idle = (worker for worker in self._workers if worker not in busy and worker.process.is_alive())
        worker = next(idle, None) or self._start()
        with suppress(ConnectionError):  # its death shows when the answer is due
            worker.connection.send(call)
        return worker

    def _start(self) -> _Worker:
        if not self._workers:
            self._limits.enter_context(_one_thread())
        # Forking saves the imports, but is only safe on Linux and before any thread has started.
        forking = sys.platform == "linux" and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if forking else "spawn")
        ours, theirs = context.Pipe()
        inherited = [ours, *(worker.connection for worker in self._workers)] if forking else []
        process = context.Process(target=_serve, args=(theirs, inherited, forking), daemon=True)
        with _interrupt_held(), theirs:
            process.start()
            self._workers.append(_Worker(process, ours))
        return self._workers[-1]

    def _receive(self, worker: _Worker) -> Any:
        try:
            return worker.connection.recv()
        except (EOFError, OSError):
            return self._drop(worker, "the process that worked on it died, perhaps for lack of memory; try it alone")

    def _drop(self, worker: _Worker, reason: str) -> StageError:
        worker.stop()
        self._workers.remove(worker)
        return StageError(reason)
