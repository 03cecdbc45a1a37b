"""A Result as a puzzle file."""

import re
from dataclasses import replace

from ..solve.outcome import Status
from ..solve.puzzle import KeyMarks, Puzzle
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
    if key_is_withheld(result):
        marks = key_marks_to_fields(replace(result.puzzle.key_marks, letters={}))
        comments += ["For a key, check the page's Answer paragraph, then complete these lines and remove their //"]
        comments += [f"key: {result.key_format or ''}", *(f"{name}: {text}" for name, text in marks.items() if text)]
        file = replace(file, puzzle=without_key_cells(result.puzzle), key_format=None)
    return write_puzzle(file, comments)


def key_is_withheld(result: Result) -> bool:
    """Whether solving the grid again, perhaps corrected, could give a key that the page did not vouch for."""
    if result.key is not None or result.puzzle is None:
        return False
    marks = result.puzzle.key_marks
    lines = len(marks.rows) + len(marks.columns)
    if result.key_format is None:
        return bool(lines or marks.dots)
    if result.status is Status.SOLVED:
        return True
    # Without a solution there was no key to hold against the Example Answer, so a lost marker has not shown yet.
    printed = result.example_answer
    return bool(lines and printed and all(lines != len(re.split(gap, printed)) for gap in (",", r"[,\s]+")))


def without_key_cells(puzzle: Puzzle) -> Puzzle:
    """Letters stay, since they give no key unless a format asks for them."""
    return replace(puzzle, key_marks=KeyMarks(letters=puzzle.key_marks.letters))
