"""The marks that say where a key comes from, and the circles for its contents, which show whether some were lost."""

import re
from collections.abc import Mapping, Sequence

from ...diagnostics import Code, Diagnostic, Remedy, diagnose
from ...ocr.drawing import Drawing, Mark
from ...solve.grid import Line, Point, Side
from ...solve.keys import NoKey
from ...solve.puzzle import KeyMarks
from ..layers.symbols import is_round
from ..prose.answer.marked_lines import LinesAsked, Way
from .cells import Expectations
from .characters import DIGITS, LETTERS, chances, likeliest
from .key_markers import directed, forwards, label_text, ordered_lines
from .margin_bands import Margin
from .notes import Contents, Notes

SURE = 0.97

# All in cells.
REACH = 3
SMALLEST_RING = 0.5
CHAIN_THICKNESS = (0.9, 1.45)  # rings that touch are at least as wide as the cells that they follow
OFF_PITCH = 0.2  # between a chain's length and that of a whole number of rings

EMPTY = 0.15  # the tone inside
CHAIN_CONVEXITY = (0.75, 0.97)
FEWEST_CIRCLES = 3  # fewer may be anything
FITS = 0.8  # of a circle's width: what is larger is the circle itself
SURE_CIRCLE = 0.9


class KeyMarkReader:
    def __init__(self, drawing: Drawing, margins: Mapping[Side, Margin], expected: Expectations) -> None:
        self._drawing, self._expected = drawing, expected
        self._markers = [marker for margin in margins.values() for marker in margin.markers.placed]
        self._only_row = [Line(Side.LEFT, 0)] if drawing.listed else []  # it needs no marker
        self._unplaced = [line for margin in margins.values() for line in margin.markers.unplaced]

    @property
    def puzzle_numbers(self) -> frozenset[str]:
        """The 12 of a marker labelled 12A."""
        labels = (re.fullmatch(r"(\d+)[AB]", label_text(marker)) for marker in self._markers)
        return frozenset(label[1] for label in labels if label)

    def read(self, contents: Contents, notes: Notes) -> KeyMarks:
        """With the rows from the top and the columns from the left; `lines` has them as the key takes them."""
        marks = KeyMarks(
            dots=tuple(contents.dots), letters=_read_letters(contents.letters, self._expected.letters, notes)
        )
        lines = {forwards(marker.line) for marker in self._markers} | set(self._only_row)
        return marks.with_lines(sorted(lines, key=lambda line: (line.side.heads_columns, line.position)))

    def lines(self, asked: LinesAsked, number: str | None = None) -> list[Line]:
        """The marked lines in the key's order, each from the side at which it starts. Raises NoKey."""
        if self._only_row:
            return self._only_row
        marked = {forwards(marker.line) for marker in self._markers}
        if stray := next((line for line in self._unplaced if forwards(line) not in marked), None):
            raise NoKey(
                diagnose(
                    Code.UNKNOWN_KEY_CELLS,
                    "it is not clear which line the arrow near the {place} marks, if any",
                    place=stray,
                    remedy=Remedy.ORDER_LINES,
                )
            )
        return [directed(line, self._markers, asked) for line in ordered_lines(self._markers, asked, number)]

    def given_lines(self, lines: Sequence[Line], asked: LinesAsked) -> list[Line]:
        """Lines that the user chose run backwards only where the paragraph says to follow their arrows."""
        starts = {forwards(marker.line): marker.line for marker in self._markers if marker.points_backwards}
        ways = {Side.LEFT: asked.row_way, Side.TOP: asked.column_way}
        return [starts.get(line, line) if ways[line.side] is Way.WITH_ARROW else line for line in lines]

    def problem(self, marks: KeyMarks) -> Diagnostic | None:
        """Losing a clue leaves a puzzle with several solutions, but losing a dot or letter would give a wrong key."""
        expected = self._expected
        if expected.letters and (gap := _gap_in_letters(marks)):
            return gap
        if expected.dots or (marks.dots and not marks.lines and not expected.column_numbers):
            circles, dots = count_answer_circles(self._drawing), len(marks.dots)
            # A scan loses pale circles more easily than dots.
            if circles >= FEWEST_CIRCLES and (circles > dots or (circles < dots and not self._drawing.scanned)):
                return diagnose(
                    Code.UNKNOWN_KEY_CELLS,
                    "{dots} dots were found, but there are {circles} circles for their contents",
                    dots=dots,
                    circles=circles,
                )
        return None


def _read_letters(marks: Mapping[Point, Mark], needed: bool, notes: Notes) -> dict[Point, str]:
    """Each letter names one place, so a doubtful glyph is none of those that were read for sure."""
    sure = {letter for mark in marks.values() for letter, chance in chances(mark, LETTERS) if chance > SURE}
    free = "".join(letter for letter in LETTERS if letter not in sure)
    letters = {}
    for point, mark in marks.items():
        best, chance = chances(mark, LETTERS)[0]
        doubtful = needed and chance <= SURE and likeliest(mark, free)
        # Rough print gets no further doubt here: unless two are swapped, a misread letter leaves a gap.
        letters[point] = notes.choose(mark, point, chances(mark, free)) if doubtful else best
    return letters


def _gap_in_letters(marks: KeyMarks) -> Diagnostic | None:
    found = list(marks.letters.values())
    missing = [letter for letter in LETTERS[: len(found)] if letter not in found]
    if missing and len(found) <= len(LETTERS):
        return diagnose(
            Code.UNKNOWN_KEY_CELLS,
            "the letter {letter} was not found in the grid, so it is lost or misread",
            letter=missing[0],
        )
    return None


def count_answer_circles(drawing: Drawing) -> int:
    return sum(map(_rings_in, _circles(drawing)))


def read_answer_circles(unsolved: Drawing, solved: Drawing) -> str | None:
    """What the solved grid has where the unsolved one has empty circles, if each holds one clear character."""
    circles, count = _circles(unsolved), count_answer_circles(unsolved)
    if count < FEWEST_CIRCLES or (unsolved.rows, unsolved.cols) != (solved.rows, solved.cols):
        return None
    glyphs = [
        glyph
        for mark in solved.margin
        for glyph in mark.inner or (mark,)
        if any(each.box.holds(glyph.box.x, glyph.box.y) and glyph.length < each.thickness * FITS for each in circles)
    ]
    is_below = circles[0].box.top > unsolved.rows
    glyphs.sort(key=lambda glyph: glyph.box.x if is_below else glyph.box.y)
    characters = [char for glyph in glyphs for char, chance in chances(glyph, DIGITS + LETTERS) if chance > SURE_CIRCLE]
    return "".join(characters) if len(characters) == len(glyphs) == count else None


def _circles(drawing: Drawing) -> list[Mark]:
    """Those under the grid, or else those to its left. Circles that touch are one mark."""
    own = [mark for mark in drawing.margin if drawing.frame.gap(mark.box) < REACH and _rings_in(mark)]
    below = [mark for mark in own if mark.box.top > drawing.rows and 0 < mark.box.x < drawing.cols]
    return below or [mark for mark in own if mark.box.right < 0 and 0 < mark.box.y < drawing.rows and not mark.foreign]


def _rings_in(mark: Mark) -> int:
    if mark.box.height > SMALLEST_RING and is_round(mark) and mark.readings.chance("ring", "O", "0") > 0.5:
        return 1
    more = mark.length - mark.thickness
    is_chain = (
        CHAIN_THICKNESS[0] < mark.thickness < CHAIN_THICKNESS[1]
        and abs(more - round(more)) < OFF_PITCH
        and mark.tone < EMPTY
        and CHAIN_CONVEXITY[0] < mark.silhouette.convexity < CHAIN_CONVEXITY[1]
        and not any(mark.silhouette.square_corners)
    )
    return round(more) + 1 if is_chain else 0
