"""Marks in a cell that are no clues: answer dots, names of cells, specks, smudges and creases."""

from collections.abc import Sequence

from ...ocr.drawing import Drawing, Mark
from ...solve.grid import Cell
from .characters import DIGITS, LETTERS, are_level, fit

# All in cells.
LARGE_DOT = 0.7
SPECK = 0.13
SPECK_ON_SCAN = 0.2
SMALL_WRITING = 0.36
HAIRLINE = 0.05
CREASE = 0.85  # a thin mark as long as this runs through the cell
CENTRED = 0.12
NEAR_MIDDLE = 0.25  # a dot that is expected may have been placed by eye

# As shares of the height of the digits before it.
SMALLEST_SIGN = 0.4
SMALLEST_TYPESET_SIGN = 0.3  # such a page has no dust

SAME_HEIGHT = 0.25  # the share by which the digits of a number may differ
FAINT = 0.3  # as a contrast
GREY = 0.6
EVEN_DISC = 0.7  # the tone in its middle, as a share of the darkest
DOT_CONVEXITY = 0.78
DISC_CONVEXITY = 0.9
UNMISTAKABLE_LETTERS = LETTERS.replace("I", "").replace("O", "")


def _offsets(mark: Mark, cell: Cell) -> tuple[float, float]:
    return abs(mark.box.x - cell.col - 0.5), abs(mark.box.y - cell.row - 0.5)


def is_dot(mark: Mark, cell: Cell, drawing: Drawing, expected: bool) -> bool:
    plump = mark.silhouette.convexity > DOT_CONVEXITY and mark.thickness > 0.7 * mark.length
    solid = abs(mark.tone - float(drawing.fills[cell])) > 0.5 * mark.contrast
    in_place = max(_offsets(mark, cell)) < (NEAR_MIDDLE if expected else CENTRED)
    return in_place and plump and solid and fit(mark, DIGITS + LETTERS) < 0.9


def is_grey_disc(mark: Mark, backing: float) -> bool:
    """`backing` is the tone in its middle."""
    is_round = mark.thickness > 0.85 * mark.length and mark.silhouette.convexity > DISC_CONVEXITY
    is_even = backing > EVEN_DISC * mark.contrast
    return is_round and is_even and mark.contrast < GREY and not any(mark.silhouette.square_corners)


def is_same_grey(tone: float, dots: float) -> bool:
    return EVEN_DISC < tone / dots < 1 / EVEN_DISC


def is_speck(mark: Mark, tallest: float, drawing: Drawing) -> bool:
    """`tallest` is the height of the cell's tallest mark, beside which a sign may be small."""
    if mark.length > (SPECK_ON_SCAN if drawing.scanned else SPECK):
        return False
    least = min(SPECK, (SMALLEST_TYPESET_SIGN if drawing.typeset else SMALLEST_SIGN) * tallest)
    return not (mark.length > least and fit(mark, DIGITS + "+-X÷") > 0.8)


def continues_number(mark: Mark, marks: Sequence[Mark]) -> bool:
    """However small and unclear it is, to drop it would leave another number."""
    box = mark.box
    alike = (other for other in marks if other is not mark and abs(other.box.height / box.height - 1) < SAME_HEIGHT)
    return any(
        are_level(box, other.box) and box.gap(other.box) < box.height / 2 and fit(other, DIGITS) > 0.8
        for other in alike
    )


def is_smudge(mark: Mark, drawing: Drawing) -> bool:
    thickness, length = mark.thickness, mark.length
    faint = mark.contrast < FAINT
    if (faint and thickness < HAIRLINE) or (drawing.scanned and length > CREASE and thickness < SPECK_ON_SCAN):
        return True
    small = drawing.scanned and (length < SMALL_WRITING or thickness < SPECK)
    return (small or faint) and mark.readings.chance("noise", ",") > 0.8


def is_corner_letter(mark: Mark, cell: Cell, others: Sequence[Mark] = ()) -> bool:
    """An I or an O could be a digit, so it counts only beside several other such letters."""
    small = mark.box.height < SMALL_WRITING and min(_offsets(mark, cell)) > CENTRED
    names = (*LETTERS, "1", "0") if len(others) > 2 else UNMISTAKABLE_LETTERS
    return small and mark.readings.chance(*names) > 0.8
