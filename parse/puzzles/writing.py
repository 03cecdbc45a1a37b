"""The glyphs in one cell to a Clue, for each kind of Writing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...ocr.drawing import Mark
from ...solve.grid import Cell, Direction
from ...solve.layout import Writing
from ...solve.puzzle import ANY_NUMBER, Clue, Number, Symbol
from .characters import ARROWS, DIGITS, LETTERS, DigitReader, bounds, fit, likeliest, read_character, read_number
from .notes import Notes

DIRECTIONS = dict(zip(ARROWS, (Direction.N, Direction.E, Direction.S, Direction.W), strict=True))
OPERATORS = {"+": Symbol.PLUS, "-": Symbol.MINUS, "X": Symbol.TIMES, "/": Symbol.DIVIDE, "÷": Symbol.DIVIDE}
SHORTEST_ARM = 0.24  # in cells
OFF_CENTRE = 0.11  # in cells: a mark that lies this far to one side was drawn from the middle outwards
ARM_SHARE = 0.62  # of the longest arm; what is shorter is the barb of another
TRIANGLE_CONVEXITY = 0.7
MOST_NUMBERS = 4  # in one cell


@dataclass(frozen=True)
class Script:
    """How the writing of one puzzle is read."""

    digit: DigitReader
    letters: str
    notes: Notes


def read_writing(kind: Writing, glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    """None if the glyphs, which run from left to right, are not such writing."""
    return _READERS[kind](glyphs, cell, script)


def _number(glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    number = read_number(glyphs, cell, script.digit)
    return Clue(numbers=(number,)) if number else None


def _number_list(glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    digits = [script.digit(glyph, cell) for glyph in glyphs if glyph.readings.best != ","]
    if not 0 < len(digits) <= MOST_NUMBERS or None in digits:
        return None
    return Clue(numbers=tuple(Number(digit) for digit in sorted(filter(None, digits))))


def _arrow_number(glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    if len(glyphs) < 2:
        return None
    arrow = max(glyphs, key=lambda glyph: fit(glyph, ARROWS) + 0.2 * _slenderness(glyph) - fit(glyph, DIGITS))
    clue = _number([glyph for glyph in glyphs if glyph is not arrow], cell, script)
    direction = _direction(arrow, cell, script.notes)
    return replace(clue, arrows=(direction,)) if clue and direction else None


def _slenderness(mark: Mark) -> float:
    return 1 - mark.thickness / mark.length


def _direction(arrow: Mark, cell: Cell, notes: Notes) -> Direction | None:
    name = read_character(arrow, ARROWS, cell, notes)
    if name is None and _slenderness(arrow) > 0.55:
        # Blur can take the head off a thin arrow, but leaves its axis.
        either = "→←" if arrow.box.width > arrow.box.height else "↑↓"
        name = notes.choose(arrow, cell, [(way, arrow.readings.chance(way) + 0.05) for way in either])
    return DIRECTIONS[name] if name else None


def _arrows(glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    """Arrows from the middle of the cell. Where they make one mark, each is told by how far it reaches."""
    box, first = bounds(glyphs), glyphs[0]
    if fit(first, DIGITS[1:]) > 0.9 or box.length < SHORTEST_ARM:
        return None
    if len(glyphs) > 1 and all(fit(glyph, ARROWS) > 0.5 for glyph in glyphs):
        found = {likeliest(glyph, ARROWS) for glyph in glyphs}
        return Clue(arrows=tuple(DIRECTIONS[arrow] for arrow in ARROWS if arrow in found))
    x, y = cell.col + 0.5, cell.row + 0.5
    starts_in_middle = box.grown(OFF_CENTRE).holds(x, y) and max(abs(box.x - x), abs(box.y - y)) > OFF_CENTRE
    if len(glyphs) == 1 and not starts_in_middle:
        if arrow := _lone_arrow(first):
            return Clue(arrows=(DIRECTIONS[arrow],))
        across, down = (0.5, 0.5) if _slenderness(first) > 0.5 else first.silhouette.hub
        x, y = box.left + across * box.width, box.top + down * box.height
    lengths = (y - box.top, box.right - x, box.bottom - y, x - box.left)
    arms = zip(DIRECTIONS.values(), lengths, strict=True)
    return Clue(arrows=tuple(direction for direction, length in arms if length > ARM_SHARE * max(lengths)))


def _lone_arrow(mark: Mark) -> str:
    if fit(mark, ARROWS) > 0.9:
        return likeliest(mark, ARROWS)
    is_triangle = mark.silhouette.convexity > TRIANGLE_CONVEXITY and len(mark.silhouette.points) == 1
    return mark.silhouette.points if is_triangle else ""


def _letter(glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    if len(glyphs) == 1:
        letter = read_character(glyphs[0], script.letters, cell, script.notes)
        return Clue(letter=letter) if letter else None
    number = read_number(glyphs, cell, script.digit) if set(DIGITS) <= set(script.letters) else None
    return Clue(letter=number.text) if number else None


def _operation(glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    signs = "".join(OPERATORS)
    if fit(glyphs[-1], signs) < fit(glyphs[-1], DIGITS):
        return _number(glyphs, cell, script)
    clue = _number(glyphs[:-1], cell, script)
    sign = read_character(glyphs[-1], signs, cell, script.notes)
    return replace(clue, symbol=OPERATORS[sign]) if clue and sign else None


def _split_sums(glyphs: Sequence[Mark], cell: Cell, script: Script) -> Clue | None:
    above = [glyph for glyph in glyphs if glyph.box.x - cell.col > glyph.box.y - cell.row]
    halves = above, [glyph for glyph in glyphs if glyph not in above]
    across, down = (read_number(half, cell, script.digit) if half else ANY_NUMBER for half in halves)
    return Clue(numbers=(across, down), symbol=Symbol.BLOCK) if across and down else None


def usual_letters(marks: Sequence[Mark]) -> str:
    """Capitals, or numerals where those name things better."""
    return max((LETTERS, DIGITS), key=lambda alphabet: sum(mark.readings.chance(*alphabet) for mark in marks))


_READERS: dict[Writing, Callable[[Sequence[Mark], Cell, Script], Clue | None]] = {
    Writing.NONE: lambda glyphs, cell, script: None,
    Writing.NUMBER: _number,
    Writing.NUMBER_LIST: _number_list,
    Writing.ARROW_NUMBER: _arrow_number,
    Writing.ARROWS: _arrows,
    Writing.LETTER: _letter,
    Writing.REGION_NUMBER: _number,
    Writing.OPERATION: _operation,
    Writing.SPLIT_SUMS: _split_sums,
}
