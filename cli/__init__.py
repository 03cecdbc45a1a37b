"""The command line. A command's module is imported only when it runs, so that `--help` is quick."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..errors import GridkeyError
from ..report.printable import printable
from .arguments import build_parser

INTERRUPTED = 130
BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command and returns its exit status. Every error that ends a run is printed here."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # The matrices are small: more threads only cost their start, and spin against the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = build_parser().parse_args(argv)
        status: int = import_module(f".{arguments.command}", __name__).run(arguments)
        sys.stdout.flush()
    except GridkeyError as error:
        print_error(str(error))
        return error.exit_status
    except KeyboardInterrupt:
        print_error("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        # Python would meet the closed pipe again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    return status


def print_error(message: str) -> None:
    print(f"gridkey: {printable(message)}", file=sys.stderr)
