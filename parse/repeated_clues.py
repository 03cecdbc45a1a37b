"""Whether a grid that looks like an earlier one with more ink is its drawn solution, or another puzzle."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from math import floor

import numpy as np
from rapidfuzz.distance import Levenshtein

from ..ocr.drawing import Drawing, Mark
from ..ocr.glyphs.labels import CAPITALS, DIGITS
from ..ocr.lattice import OutlinedGrid

SURE = 0.9  # the chance of a glyph's best reading
SAME_PLACE = 0.2  # in cells
CLUE_REACH = 3  # in cells from the frame
SAME_FILL = 0.15  # in tones
SAME_RADIUS = 0.03  # in cells
SAME_PITCH = 0.03  # the share by which two copies of a grid may differ
FEWEST_CONTRADICTIONS = 2  # one may be a misprint, or a line of the answer through a clue
CONTRADICTED = 0.3  # of the clues that both grids have in one place
TELLING_CLUES = 3  # two puzzles do not have so many outside clues alike, and none unlike
TELLING_NUMBERS = 5  # the same for digits anywhere, besides those that may only number the lines
KEPT = 0.85  # of a grid's digits, in its copy
BANDS = 2  # of cells, by which a lattice may be miscounted
WRITTEN = 0.8  # of the added marks
PLAIN_LINES = 0.25  # the share of the edges that are surely no borders
FAINTEST_LINE = 0.005  # in cells
BORDER, PLAIN = 2, 1.3  # as weights, relative to a plain line's

# As shares of the cells that the first grid leaves empty.
MOSTLY_EMPTY = 0.5
HOLES = 0.15  # a complete grid may have some

# An answer's lines, rings and crosses read as these.
STROKES = frozenset("ILTOX0")


class Announced(Enum):
    """What the words of a section say of its grids."""

    NOTHING = auto()
    EXAMPLE = auto()
    ONLY_PUZZLES = auto()  # the heading has a number or points for every grid


@dataclass(frozen=True)
class CluePattern:
    """Enough of a grid's marks to find it again among many, at any size."""

    shape: tuple[int, int]
    marks: Mapping[tuple[int, int], str]  # by row and column, in the grid or next to it; "" for what is no writing


def clue_pattern(drawing: Drawing) -> CluePattern:
    marks = dict.fromkeys(set(np.ndindex(drawing.rows, drawing.cols)) - _empty_cells(drawing), "")
    beside = [mark for mark in _outside_clues(drawing) if drawing.frame.grown(1).holds(mark.box.x, mark.box.y)]
    for mark in sorted((*_givens(drawing), *beside), key=lambda mark: mark.box.x):
        place = floor(mark.box.y), floor(mark.box.x)
        marks[place] = marks.get(place, "") + ("" if mark.readings.best in STROKES else mark.readings.best)
    return CluePattern((drawing.rows, drawing.cols), marks)


def share_repeated(first: CluePattern, second: CluePattern) -> float:
    """Of the first's marks, those that the second has too. Writing that an answer's lines cross counts as kept."""
    later = second.marks
    kept = sum(place in later and (not text or later[place] in (text, "")) for place, text in first.marks.items())
    return kept / max(len(first.marks), 1)


def is_another_puzzle(second: Drawing, first: Drawing, announced: Announced) -> bool:
    expected = announced is Announced.ONLY_PUZZLES
    if (second.rows, second.cols) != (first.rows, first.cols):
        # The lines of a solution may be miscounted, but an answer that hides some makes the grid no finer.
        return expected and second.rows > first.rows and second.cols > first.cols
    empty = _empty_cells(first)
    left_empty = empty & _empty_cells(second)
    if empty and not left_empty:
        return False  # it is complete, whatever became of its clues

    inside, outside = (list(_agreements(marks(second), marks(first))) for marks in (_givens, _outside_clues))
    if any(each.count(False) >= max(FEWEST_CONTRADICTIONS, CONTRADICTED * len(each)) for each in (inside, outside)):
        return True
    added = _added_givens(second, empty - left_empty)
    repeats_outside = len(outside) >= TELLING_CLUES and all(outside)
    if repeats_outside or len(left_empty) < HOLES * len(empty):
        return False
    is_sparse = len(left_empty) > MOSTLY_EMPTY * len(empty) and all(label in DIGITS for label in added)
    if not added:
        return expected and is_sparse and _adds_like_shapes(second, first, empty - left_empty)
    return expected or (is_sparse and announced is Announced.NOTHING) or not all(outside)


def has_same_numbers(second: Drawing, first: Drawing) -> bool:
    """Whether both are printed at one size with the same numbers, though one lattice may have gained or lost a band."""
    more_rows, more_cols = second.rows - first.rows, second.cols - first.cols
    if abs(second.lattice.pitch / first.lattice.pitch - 1) > SAME_PITCH or max(abs(more_rows), abs(more_cols)) > BANDS:
        return False
    ones, others = _numbers(first), _numbers(second)
    if not (more_rows or more_cols):
        # What stands round a grid may stand round the next too.
        inside = sum(mark.readings.best in DIGITS for mark in _givens(first))
        return ones == others and inside >= TELLING_NUMBERS and not _loses_borders(second, first)
    downs, acrosses = (range(min(more, 0), max(more, 0) + 1) for more in (more_rows, more_cols))
    kept = max(
        sum((row + down, col + across, digit) in others for row, col, digit in ones)
        for down, across in product(downs, acrosses)
    )
    telling = [digit for row, col, digit in ones if int(digit) not in ((row + 1) % 10, (col + 1) % 10)]
    return len(telling) >= TELLING_NUMBERS and kept >= KEPT * len(ones)


def _loses_borders(second: Drawing, first: Drawing) -> bool:
    """Whether borders of the first are plain lines in the second, as in twins with the same givens."""
    before, after = (np.append(each.horizontal[1:-1], each.vertical[:, 1:-1]) for each in (first, second))
    plain = max(float(np.quantile(before, PLAIN_LINES)), FAINTEST_LINE)
    return bool(((before > BORDER * plain) & (after < PLAIN * plain)).sum() >= min(first.rows, first.cols))


def _numbers(drawing: Drawing) -> set[tuple[int, int, str]]:
    """Each digit in and round the grid, with its row and column."""
    digits = (mark for mark in (*_givens(drawing), *_outside_clues(drawing)) if mark.readings.best in DIGITS)
    return {(floor(mark.box.y), floor(mark.box.x), mark.readings.best) for mark in digits}


def answers_listing(second: Drawing | None, first: Drawing | None) -> bool:
    """Whether both are listings, and the second has the same words and fills in the answer."""
    if not (first and first.listed and second and second.listed) or first.listed.is_answered:
        return False
    ones, others = (
        [mark.readings.best for word, _ in each.lines for mark in word] for each in (first.listed, second.listed)
    )
    return second.listed.is_answered and Levenshtein.normalized_distance(ones, others) < CONTRADICTED


def adds_digits(second: Drawing, first: Drawing) -> bool:
    """Whether the second has more glyphs in the same cells. The old ones may have moved aside for the new."""
    if (second.rows, second.cols) != (first.rows, first.cols):
        return False
    before, after = (
        {place: [part.readings.best for mark in ink.marks for part in mark.parts or (mark,)] for place, ink in cells}
        for cells in (first.cells.items(), second.cells.items())
    )
    lost = sum(not set(glyphs) <= set(after.get(place, ())) for place, glyphs in before.items())
    added = sum(map(len, after.values())) - sum(map(len, before.values()))
    return lost < CONTRADICTED * len(before) and added >= first.rows


def fills_outlines(second: Drawing, first: Drawing) -> bool:
    """Whether both have their arrows or stones in the same cells, and only the second fills them all."""
    one, other = first.lattice, second.lattice
    if not (isinstance(one, OutlinedGrid) and isinstance(other, OutlinedGrid)):
        return False
    shapes = one.outlines.keys()
    return shapes == other.outlines.keys() and shapes <= second.cells.keys() and not shapes <= first.cells.keys()


def is_mostly_empty(drawing: Drawing) -> bool:
    return len(_empty_cells(drawing)) > MOSTLY_EMPTY * drawing.rows * drawing.cols


def _empty_cells(drawing: Drawing) -> set[tuple[int, int]]:
    blank = {(row, col) for row, col in np.argwhere(drawing.fills < drawing.fills.min() + SAME_FILL).tolist()}
    return blank - drawing.cells.keys() - {circle.cell for circle in drawing.circles}


def _is_written(mark: Mark) -> bool:
    return mark.readings.best in DIGITS + CAPITALS and mark.readings.chance(mark.readings.best) >= SURE


def _givens(drawing: Drawing) -> list[Mark]:
    return [mark for cell in drawing.cells.values() for mark in cell.marks if _is_written(mark)]


def _outside_clues(drawing: Drawing) -> list[Mark]:
    """Those in line with a row or a column."""
    frame = drawing.frame
    near = (mark for mark in drawing.margin if not mark.foreign and frame.gap(mark.box) < CLUE_REACH)
    return [
        mark for mark in near if _is_written(mark) and (0 < mark.box.x < frame.right or 0 < mark.box.y < frame.bottom)
    ]


def _agreements(seconds: list[Mark], firsts: list[Mark]) -> Iterator[bool]:
    """For each place at which both have a glyph, whether it is the same. A cipher's letter may become a digit."""
    for first in firsts:
        one, reach = first.readings.best, min(SAME_PLACE, first.length / 2)
        # The narrow glyphs of one number may both be within reach.
        others = [
            second.readings.best
            for second in seconds
            if max(abs(first.box.x - second.box.x), abs(first.box.y - second.box.y)) < reach
        ]
        if comparable := [other for other in others if (one in DIGITS) == (other in DIGITS)]:
            yield one in comparable


def _added_givens(second: Drawing, filled: set[tuple[int, int]]) -> list[str]:
    """The glyphs in the newly filled cells, unless they look like an answer: drawn, or as many in every row."""
    unshaded = (cell for cell in filled & second.cells.keys() if second.fills[cell] < second.fills.min() + SAME_FILL)
    marks = [mark for cell in unshaded for mark in second.cells[cell].marks[:1]]
    labels = [mark.readings.best for mark in marks if _is_written(mark) and mark.readings.best not in STROKES]
    in_rows = Counter(row for row, _ in second.cells)
    is_even = len({in_rows[row] for row in range(second.rows)}) == 1 and in_rows[0] > 1
    return [] if is_even or len(labels) < WRITTEN * len(filled) else labels


def _adds_like_shapes(second: Drawing, first: Drawing, filled: set[tuple[int, int]]) -> bool:
    """Whether the newly filled cells hold only circles and blocks such as the first grid has for clues."""
    circles = {
        circle.cell
        for circle in second.circles
        for given in first.circles
        if abs(circle.radius - given.radius) < SAME_RADIUS and abs(circle.tone - given.tone) < SAME_FILL
    }
    tones = first.fills[first.fills >= first.fills.min() + SAME_FILL]
    blocks = {cell for cell in filled if (np.abs(tones - second.fills[cell]) < SAME_FILL).any()}
    return bool(filled) and filled <= circles | blocks
