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


def read_key_letters(marks: Mapping[Point, Mark], needed: bool, notes: Notes) -> dict[Point, str]:
    """Each letter names one place, so a doubtful glyph is none of those that were read for sure."""
    sure = {letter for mark in marks.values() for letter, chance in chances(mark, LETTERS) if chance > SURE}
    letters = {}
    for point, mark in marks.items():
        best, chance = chances(mark, LETTERS)[0]
        free = "".join(letter for letter in LETTERS if letter not in sure)
        doubtful = needed and chance <= SURE and likeliest(mark, free)
        letters[point] = (read_character(mark, free, point, notes) if doubtful else None) or best
    return letters


def lost_key_marks(marks: KeyMarks, drawing: Drawing, dots: bool, letters: bool) -> str | None:
    """Losing a clue leaves a puzzle with several solutions, but losing one of these would give a wrong key."""
    rings = [
        mark
        for mark in drawing.margin
        if 0 < mark.box.y - drawing.rows < RING_REACH
        and 0 < mark.box.x < drawing.cols
        and mark.box.height > 0.5
        and is_round(mark)
        and mark.readings.chance("ring", "O", "0") > 0.5
    ]
    if dots and len(rings) > max(len(marks.dots), 2):
        return f"{len(marks.dots)} dots were found, but there are {len(rings)} circles for their contents"
    found = sorted(marks.letters.values())
    if letters and found and drawing.scanned and "".join(found) != LETTERS[: len(found)] and len(found) <= len(LETTERS):
        missing = next(letter for letter in LETTERS if letter not in found)
        return f"the letter {missing} was not found in the grid, so another may be misread"
    return None
