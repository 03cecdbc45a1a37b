"""Runs a job in its own process. That keeps PDFium off the server's threads, and lets any job be stopped."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import AsyncGenerator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from ..errors import GridkeyError, PasswordError
from ..report.document import Json
from ..stages.pool import guarded
from .jobs import answer
from .messages import Message
from .remedies import in_page_terms

POLL_SECONDS = 0.02
GRACE_SECONDS = 0.5
DIED = {"error": "the work on this file stopped, perhaps for lack of memory; try a smaller file"}

# A fork server has the libraries loaded, and no threads.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__])


async def run_job(message: Message, upload: Path) -> AsyncGenerator[Json, None]:
    """Events of progress, then the answer or an error. Closing the iterator ends the job."""
    ours, theirs = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=_work, args=(message, upload, theirs))
    with ours:
        with theirs:
            process.start()
        try:
            while True:
                while not ours.poll():
                    await asyncio.sleep(POLL_SECONDS)
                event = _receive(ours)
                yield event
                if "progress" not in event:
                    return
        finally:
            _stop(process)


def _receive(connection: Connection) -> Json:
    try:
        event: Json = connection.recv()
    except (EOFError, OSError):
        return DIED
    return event


def _stop(process: BaseProcess) -> None:
    """Asks first, so that the job can end its own workers."""
    process.terminate()
    process.join(GRACE_SECONDS)
    if process.pid and process.is_alive():
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.join()


def _work(message: Message, upload: Path, connection: Connection) -> None:
    # Ctrl-C at the terminal is the server's to handle.
    os.setpgrp()
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    def progress(done: int, total: int) -> None:
        connection.send({"progress": done / max(total, 1)})

    with suppress(KeyboardInterrupt, BrokenPipeError):
        outcome = guarded(partial(answer, message, upload, progress))
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        if isinstance(outcome, GridkeyError):
            text = in_page_terms(str(outcome).replace(f"{upload.parent}{os.sep}", ""))
            outcome = {"error": text, "locked": isinstance(outcome, PasswordError)}
        connection.send(outcome)
