"""A Result as a puzzle file."""

from ..solve.outcome import Status
from ..solve.text import PuzzleFile, write_puzzle
from .model import Result


def is_partly_read(result: Result) -> bool:
    return result.status in (Status.UNREADABLE, Status.UNSUPPORTED)


def result_to_text(result: Result) -> str | None:
    """None where no grid of a known genre was read."""
    if result.puzzle is None:
        return None
    unread = (result.reason or result.status.value) if is_partly_read(result) else None
    comments = [
        f"{doubt.place} was repaired from {doubt.seen} to {doubt.other}"
        if doubt.repaired
        else f"{doubt.place} is in doubt: {doubt.seen}, or perhaps {doubt.other}"
        for doubt in result.doubts
    ]
    return write_puzzle(PuzzleFile(result.puzzle, result.title, result.number, result.key_format, unread), comments)
