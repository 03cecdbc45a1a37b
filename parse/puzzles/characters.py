"""Marks to characters and numbers."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from itertools import pairwise
from string import ascii_uppercase, digits

import numpy as np

from ...ocr.drawing import Drawing, Mark
from ...ocr.geometry import Box
from ...ocr.glyphs import Readings
from ...ocr.marks.components import clarity
from ...solve.outcome import Place
from ...solve.puzzle import Number
from .notes import Notes

DIGITS = digits
LETTERS = ascii_uppercase
ARROWS = "↑→↓←"

# What the classifier may call a character when it cannot know that only digits, or only letters, can stand there.
LOOK_ALIKES = {
    "0": ("O", "ring", "D", "Q"),
    "9": ("Q",),
    "1": ("I",),
    "2": ("Z",),
    "5": ("S",),
    "6": ("b", "G"),
    "8": ("B",),
    "B": ("8",),
    "I": ("1",),
    "O": ("0", "ring"),
    "S": ("5",),
    "Z": ("2",),
}
ROUND_ZERO = 0.36  # in cells: what is this large and as wide as it is high is a ring, never a zero
LEAST_FIT = 0.3  # of a mark to an alphabet
MOST_DIGITS = 4
SMALLEST_WRITING = 0.25  # in cells
# The mean chance that a grid's characters are no glyphs at all, and the trust that it leaves. In good print it is 0.
TRUST_BY_ROUGHNESS = (0.02, 0.06), (1, 0.5)

# In glyph heights.
NEXT_DIGIT = 1.05  # the centres of a number's digits are nearer than this, even in a wide font
DIGIT_GAP = 0.22  # or their sides nearer than this
LABEL_GAP = 0.8  # between the glyphs of a label in brackets
LEVEL = 0.6  # glyphs on one line overlap by this

DigitReader = Callable[[Mark, Place], str | None]


@cache
def _meanings(alphabet: str) -> dict[str, tuple[str, ...]]:
    """The characters of the alphabet that each of the classifier's labels may stand for."""
    alike = [(name, char) for char in alphabet for name in LOOK_ALIKES.get(char, ()) if name not in set(alphabet)]
    return {name: tuple(char for other, char in alike if other == name) for name, _ in alike} | {
        char: (char,) for char in alphabet
    }


def label_chances(readings: Readings, alphabet: str) -> list[tuple[str, float]]:
    meanings = _meanings(alphabet)
    totals: dict[str, float] = {}
    for name, chance in readings.ranked:
        for char in meanings.get(name, ()):
            totals[char] = totals.get(char, 0) + chance
    return sorted(totals.items(), key=lambda total: -total[1])


def chances(mark: Mark, alphabet: str) -> list[tuple[str, float]]:
    is_ring = mark.box.width > 0.9 * mark.box.height > ROUND_ZERO
    return [(char, chance) for char, chance in label_chances(mark.readings, alphabet) if char != "0" or not is_ring]


def fit(mark: Mark, alphabet: str) -> float:
    return min(sum(chance for _, chance in chances(mark, alphabet)), 1)


def likeliest(mark: Mark, alphabet: str) -> str:
    """The best reading, or nothing if the mark is none of the alphabet."""
    return chances(mark, alphabet)[0][0] if fit(mark, alphabet) >= LEAST_FIT else ""


def trust_in_glyphs(drawing: Drawing) -> float:
    """In a picture that is coarser than any it has learnt from, the classifier is far too sure of what it misreads."""
    if drawing.typeset:
        return 1
    near = drawing.frame.grown(1)
    marks = [mark for ink in drawing.cells.values() for mark in ink.marks]
    marks += [mark for mark in drawing.margin if near.holds(mark.box.x, mark.box.y)]
    written = [mark for mark in marks if mark.box.height > SMALLEST_WRITING and likeliest(mark, DIGITS + LETTERS)]
    return float(np.interp(np.mean([1 - clarity(mark.readings) for mark in written] or [0]), *TRUST_BY_ROUGHNESS))


def read_character(mark: Mark, alphabet: str, place: Place, notes: Notes) -> str | None:
    if fit(mark, alphabet) < LEAST_FIT:
        return None
    return notes.choose_glyph(mark, place, chances(mark, alphabet))


def separate(marks: Iterable[Mark]) -> list[Mark]:
    """Single glyphs, from left to right: those that touch are taken apart."""
    glyphs: list[Mark] = []
    for mark in marks:
        touching = mark.parts and mark.readings.chance("pair", "digit-arrow") > fit(mark, DIGITS + LETTERS)
        glyphs += mark.parts if touching else [mark]
    return sorted(glyphs, key=lambda mark: mark.box.x)


def bounds(marks: Sequence[Mark]) -> Box:
    return reduce(Box.union, (mark.box for mark in marks))


def are_level(first: Box, second: Box) -> bool:
    return min(first.bottom, second.bottom) - max(first.top, second.top) > LEVEL * min(first.height, second.height)


def glyphs_to_runs(glyphs: Sequence[Mark], spacing: float = NEXT_DIGIT) -> list[list[Mark]]:
    """Glyphs that follow each other closely on one line, as the digits of a number do."""
    runs: list[list[Mark]] = []
    for glyph in sorted(glyphs, key=lambda mark: mark.box.x):
        run = next((run for run in reversed(runs) if _follows(run[-1].box, glyph.box, spacing)), None)
        if run is None:
            runs.append([glyph])
        else:
            run.append(glyph)
    return runs


def _follows(first: Box, second: Box, spacing: float) -> bool:
    height = max(first.height, second.height)
    close = second.x - first.x < spacing * height or second.left - first.right < DIGIT_GAP * spacing * height
    return close and are_level(first, second)


def bracketed(marks: Sequence[Mark]) -> list[list[Mark]]:
    """The glyphs of each label in brackets, such as (1-7), from left to right."""
    glyphs = separate(marks)
    labels = []
    for opening in (glyph for glyph in glyphs if glyph.readings.chance("(") > 0.5):
        box = opening.box
        line = [glyph for glyph in glyphs if glyph.box.x >= box.x and box.top < glyph.box.y < box.bottom]
        for length, (before, glyph) in enumerate(pairwise(line), start=2):
            if glyph.box.left - before.box.right > LABEL_GAP * box.height:
                break
            if glyph.readings.chance(")") > 0.5:
                labels.append(line[:length])
                break
    return labels


def read_number(glyphs: Sequence[Mark], place: Place, digit: DigitReader) -> Number | None:
    """The glyphs, from left to right, as one number."""
    if not 0 < len(glyphs) <= MOST_DIGITS or not all(are_level(glyphs[0].box, glyph.box) for glyph in glyphs):
        return None
    characters = [digit(glyph, place) for glyph in glyphs]
    text = "".join(character or "" for character in characters)
    if not all(characters) or (len(text) > 1 and ("?" in text or text[0] == "0")):
        return None
    return Number(text)
