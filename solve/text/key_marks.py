"""The fields that say where the key comes from. They count from 1, so a ring of answer cells starts at 0."""

from collections.abc import Mapping

from ..grid import Cell, Point
from ..puzzle import KeyMarks, Puzzle
from .places import text_to_cell, text_to_point
from .source import Span

KEY_MARK_FIELDS = ("key rows", "key columns", "key dots", "key letters")
ITEM = r"[^\s,;=]+(?:\s*=\s*[^\s,;]+)?|="


def key_marks_to_fields(marks: KeyMarks) -> dict[str, str]:
    lists = (
        [str(row + 1) for row in marks.rows],
        [str(column + 1) for column in marks.columns],
        [str(cell) for cell in marks.dots],
        [f"{letter}={point}" for point, letter in marks.letters.items()],
    )
    return {name: ", ".join(items) for name, items in zip(KEY_MARK_FIELDS, lists, strict=True)}


def fields_to_key_marks(values: Mapping[str, Span], puzzle: Puzzle, ring: bool) -> KeyMarks:
    rows, columns, dots, letters = (values[name].find_all(ITEM) if name in values else [] for name in KEY_MARK_FIELDS)
    row_range, column_range = (range(-ring, count + ring) for count in (puzzle.rows, puzzle.cols))
    return KeyMarks(
        tuple(_read_line(word, "row", row_range) for word in rows),
        tuple(_read_line(word, "column", column_range) for word in columns),
        tuple(_read_dot(word, row_range, column_range) for word in dots),
        dict(_read_letter(word, puzzle) for word in letters),
    )


def _read_line(word: Span, noun: str, allowed: range) -> int:
    if word.text not in (str(position + 1) for position in allowed):
        raise word.mistake(f"{word.quoted} is not a {noun}; write a number from {allowed[0] + 1} to {allowed[-1] + 1}")
    return int(word.text) - 1


def _read_dot(word: Span, rows: range, columns: range) -> Cell:
    with word.blamed():
        cell = text_to_cell(word.text)
    if cell.row not in rows or cell.col not in columns:
        raise word.mistake(f"{cell} is outside the grid; name one of its cells")
    return cell


def _read_letter(word: Span, puzzle: Puzzle) -> tuple[Point, str]:
    letter, _, place = (part.strip() for part in word.text.partition("="))
    if not (letter.isalnum() and place):
        raise word.mistake(f"{word.quoted} is not a letter with its place; write A=r2c5")
    with word.blamed():
        point = text_to_point(place)
    if not any(cell in puzzle for cell in point.cells):
        raise word.mistake(f"{place} is outside the grid; name one of its cells")
    return point, letter.upper()
