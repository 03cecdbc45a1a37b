"""The marks that say where a key comes from, and whether some of them were lost."""

from collections.abc import Mapping

from ...ocr.drawing import Drawing, Mark
from ...solve.grid import Point
from ...solve.puzzle import KeyMarks
from .characters import LETTERS, chances, likeliest, read_character
from .notes import Notes
from .symbols import is_round

SURE = 0.97
RING_REACH = 3  # in cells below the grid
SMALLEST_RING = 0.5  # in cells


def read_key_letters(marks: Mapping[Point, Mark], needed: bool, notes: Notes) -> dict[Point, str]:
    """Each letter names one place, so a doubtful glyph is none of those that were read for sure."""
    sure = {letter for mark in marks.values() for letter, chance in chances(mark, LETTERS) if chance > SURE}
    free = "".join(letter for letter in LETTERS if letter not in sure)
    letters = {}
    for point, mark in marks.items():
        best, chance = chances(mark, LETTERS)[0]
        doubtful = needed and chance <= SURE and likeliest(mark, free)
        letters[point] = (read_character(mark, free, point, notes) if doubtful else None) or best
    return letters


def lost_key_marks(marks: KeyMarks, drawing: Drawing, dots: bool, letters: bool) -> str | None:
    """Losing a clue leaves a puzzle with several solutions, but losing one of these would give a wrong key."""
    rings = sum(_is_entry_ring(mark, drawing) for mark in drawing.margin)
    if dots and rings > max(len(marks.dots), 2):
        return f"{len(marks.dots)} dots were found, but there are {rings} circles for their contents"
    found = list(marks.letters.values())
    missing = [letter for letter in LETTERS[: len(found)] if letter not in found]
    if letters and drawing.scanned and missing and len(found) <= len(LETTERS):
        return f"the letter {missing[0]} was not found in the grid, so another may be misread"
    return None


def _is_entry_ring(mark: Mark, drawing: Drawing) -> bool:
    """A circle below the grid, in which the solver writes the contents of a dotted cell."""
    below = 0 < mark.box.y - drawing.rows < RING_REACH and 0 < mark.box.x < drawing.cols
    return below and mark.box.height > SMALLEST_RING and is_round(mark) and mark.readings.chance("ring", "O", "0") > 0.5
