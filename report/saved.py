"""A Result as a puzzle file."""

from dataclasses import replace

from ..solve.outcome import Status
from ..solve.puzzle import KeyMarks
from ..solve.text import PuzzleFile, write_puzzle
from ..solve.text.key_marks import key_marks_to_fields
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
    file = PuzzleFile(result.puzzle, result.title, result.number, result.key_format, unread)
    if _key_is_withheld(result):
        marks = result.puzzle.key_marks
        fields = {"key": result.key_format, **key_marks_to_fields(KeyMarks(marks.rows, marks.columns))}
        comments += ["For a key, check the page's Answer paragraph, then complete these lines and remove their //"]
        comments += [f"{name}: {value or ''}" for name, value in fields.items() if value or name == "key"]
        unmarked = replace(result.puzzle, key_marks=replace(marks, rows=(), columns=()))
        file = replace(file, puzzle=unmarked, key_format=None)
    return write_puzzle(file, comments)


def _key_is_withheld(result: Result) -> bool:
    """Whether solving the file as it stands could give a key that the page did not vouch for."""
    if result.key_format:
        return result.key is None and result.status is Status.SOLVED
    return result.puzzle is not None and bool(result.puzzle.key_marks.rows or result.puzzle.key_marks.columns)
