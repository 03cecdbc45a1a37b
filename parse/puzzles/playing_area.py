"""The playing area of a lattice that also boxes outside clues, or a ring of answer cells."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from ...ocr.drawing import Drawing, Mark, Silhouette
from ...ocr.geometry import Box, Floats
from ...ocr.glyphs import Readings
from ...ocr.likeness import LOOK_SIZE
from ...solve.grid import Side
from ...solve.notation import Notation
from ...solve.puzzle import Symbol
from ..layers.symbols import filled_cells
from .characters import DIGITS, LETTERS, fit, separate

# All in cells.
LIGHTEST_FRAME = 0.025
LIGHTEST_LINE = 0.004
SMALLEST_WRITING = 0.2
SQUARE_INSET = 0.15

GREY_BOX = 0.06  # as a tone, above that of the playing cells
FRAME_WEIGHT = 1.5  # relative to the usual line
FRAME_SHARE = 0.75  # of the heaviest line's weight
STRAY_WRITING = 0.25  # how densely an answer ring is written in, at most, against the cells within
CORNER_MARKS = 2  # the signs of signed counts
FAR_BANDS = 2  # of clues below or to the right; only those at the top and left come in long lists


@dataclass(frozen=True)
class Area:
    drawing: Drawing  # of the playing cells, with all else in its margin
    boxed: Box  # the whole lattice, measured from the playing area's corner

    def lines_at(self, side: Side) -> int:
        return self.drawing.cols if side.heads_columns else self.drawing.rows


def find_area(drawing: Drawing, notation: Notation) -> Area:
    box = whole = drawing.frame
    if drawing.listed:
        box = whole.grown(-1)
    elif notation.ring:
        inner = whole.grown(-1)
        within = [inner.holds(col + 0.5, row + 0.5) for row, col in _written_cells(drawing)]
        if inner.area > 0 and _is_answer_ring(within.count(False), within.count(True), drawing):
            box = inner
    elif notation.outside:
        # Where regions wrap, the frame has gaps, and an inner line may be heavier.
        wraps = notation.wraps
        framed = _inside_shading(drawing) or (whole if wraps else _inside_frame(drawing))
        box = _clear_of_writing(drawing, framed) if not notation.writings else framed
    if box == whole:
        return Area(drawing, whole)
    if Symbol.EVEN in notation.outside_symbols:
        drawing = replace(drawing, margin=(*drawing.margin, *_grey_boxes(drawing, box)))
    return Area(_crop(drawing, box), whole.shifted(-box.left, -box.top))


def _is_answer_ring(outer: int, inner: int, drawing: Drawing) -> bool:
    """By the written cells in the outer ring and within it. A solver's digit or a speck may stand in the ring."""
    ring = 2 * (drawing.rows + drawing.cols - 2)
    return outer / ring <= STRAY_WRITING * inner / (drawing.frame.area - ring)


def _grey_boxes(drawing: Drawing, playing: Box) -> list[Mark]:
    """A grey square that nearly fills the box of its clue was measured as a fill, and left no mark."""
    square = Readings((("square", 1.0),)), Silhouette(1, (True, True, True, True), "", (0.5, 0.5))
    look = np.full((LOOK_SIZE, LOOK_SIZE), 255, np.uint8)
    tones = {(row, col): float(drawing.fills[row, col]) for row, col in np.argwhere(filled_cells(drawing)).tolist()}
    return [
        Mark(Box(col, row, col + 1, row + 1).grown(-SQUARE_INSET), *square, look, tone, tone)
        for (row, col), tone in tones.items()
        if not playing.holds(col + 0.5, row + 0.5) and (row, col) not in drawing.cells
    ]


def _written_cells(drawing: Drawing, alphabet: str = DIGITS + LETTERS) -> list[tuple[int, int]]:
    return [
        place
        for place, ink in drawing.cells.items()
        if any(fit(glyph, alphabet) > 0.6 and glyph.box.height > SMALLEST_WRITING for glyph in separate(ink.marks))
    ]


def _inside_shading(drawing: Drawing) -> Box | None:
    """Clues may stand in whole bands of grey boxes, with no heavier line to part them from the playing cells."""
    shaded = drawing.fills > drawing.fills[1:-1, 1:-1].min(initial=1) + GREY_BOX
    # A band's corners may be missing, so it is judged where the bands across it leave off.
    rows, cols = (np.flatnonzero(~line) for line in (shaded[:, drawing.cols // 2], shaded[drawing.rows // 2]))
    if min(len(rows), len(cols)) < 2:
        return None
    box = Box(int(cols[0]), int(rows[0]), int(cols[-1]) + 1, int(rows[-1]) + 1)
    across, down = (
        np.isin(range(count), range(kept[0], kept[-1] + 1))
        for count, kept in zip(shaded.shape, (rows, cols), strict=True)
    )
    bands = across[:, None] != down
    clues = sum(bands[place] for place in _written_cells(drawing))
    return box if clues > 1 and shaded[bands].all() else None


def _inside_frame(drawing: Drawing) -> Box:
    """Bands of boxed clues lie outside a heavy line, and have no corner cells or empty ones."""
    top, bottom = _frame_lines(drawing.horizontal)
    left, right = _frame_lines(drawing.vertical.T)
    box = Box(left, top, right, bottom)
    wholes = {place: ink.whole for place, ink in drawing.cells.items()}
    written = [
        place for place, mark in wholes.items() if mark.box.height > SMALLEST_WRITING and mark.readings.best != "X"
    ]
    outside = [(top <= row < bottom, left <= col < right) for row, col in written]
    in_bands = sum(across != down for across, down in outside)
    inside = outside.count((True, True))
    in_corners = outside.count((False, False))
    return box if in_bands > max(inside, 1) and in_corners <= CORNER_MARKS else drawing.frame


def _frame_lines(weights: Floats) -> tuple[int, int]:
    """The first and last line of the playing area among parallel lines."""
    last = len(weights) - 1
    lines = np.quantile(weights, 0.6, axis=1)
    usual = max(float(np.quantile(lines, 0.4)), LIGHTEST_LINE)
    heavy: list[int] = np.flatnonzero(
        lines > max(FRAME_WEIGHT * usual, FRAME_SHARE * lines.max(), LIGHTEST_FRAME)
    ).tolist()
    first = next((at for at in heavy if at < last / 2), 0)
    final = next((at for at in reversed(heavy) if at > last / 2), last)
    return first, final


def _clear_of_writing(drawing: Drawing, within: Box) -> Box:
    """The largest rectangle without a numeral, where nothing is written in the playing cells."""
    written = np.zeros((drawing.rows, drawing.cols), int)
    circled = {circle.cell for circle in drawing.circles}
    for place in _written_cells(drawing, DIGITS):
        written[place] = place not in circled
    total = np.pad(written.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    left, top, right, bottom = map(int, within)
    deep, wide = (bottom - top) // 2 + 1, (right - left) // 2 + 1
    boxes = [
        Box(x0, y0, x1, y1)
        for y0, y1, x0, x1 in product(
            range(top, top + deep),
            range(bottom, bottom - min(deep, FAR_BANDS + 1), -1),
            range(left, left + wide),
            range(right, right - min(wide, FAR_BANDS + 1), -1),
        )
        if total[y1, x1] - total[y0, x1] - total[y1, x0] + total[y0, x0] == 0 and min(y1 - y0, x1 - x0) > 1
    ]
    best = max(boxes, key=lambda box: box.area, default=within)
    # A stray numeral in a playing cell is a problem to report, not a band of clues to cut off.
    bands = (
        (written[top : int(best.top), left:right], best.top - top),
        (written[int(best.bottom) : bottom, left:right], bottom - best.bottom),
        (written[top:bottom, left : int(best.left)], best.left - left),
        (written[top:bottom, int(best.right) : right], right - best.right),
    )
    return best if all(band.sum() > depth for band, depth in bands if depth) else within


def _crop(drawing: Drawing, box: Box) -> Drawing:
    left, top, right, bottom = map(int, box)

    def moved(mark: Mark) -> Mark:
        parts, inner = tuple(map(moved, mark.parts)), tuple(map(moved, mark.inner))
        return replace(mark, box=mark.box.shifted(-left, -top), parts=parts, inner=inner)

    inside = {place: ink for place, ink in drawing.cells.items() if box.holds(place[1] + 0.5, place[0] + 0.5)}
    cut_off = [mark for place, ink in drawing.cells.items() if place not in inside for mark in ink.marks]
    return replace(
        drawing,
        lattice=replace(drawing.lattice, nodes=drawing.lattice.nodes[top : bottom + 1, left : right + 1]),
        horizontal=drawing.horizontal[top : bottom + 1, left:right],
        vertical=drawing.vertical[top:bottom, left : right + 1],
        fills=drawing.fills[top:bottom, left:right],
        colours=drawing.colours[top:bottom, left:right],
        unevenness=drawing.unevenness[top:bottom, left:right],
        cells={
            (row - top, col - left): replace(ink, marks=tuple(map(moved, ink.marks)), whole=moved(ink.whole))
            for (row, col), ink in inside.items()
        },
        diagonals=frozenset((row - top, col - left) for row, col in drawing.diagonals),
        circles=tuple(
            replace(circle, y=circle.y - 2 * top, x=circle.x - 2 * left, inner=tuple(map(moved, circle.inner)))
            for circle in drawing.circles
            if box.holds(circle.x / 2, circle.y / 2)
        ),
        margin=tuple(map(moved, (*drawing.margin, *cut_off))),
        polyominoes=tuple(replace(shape, box=shape.box.shifted(-left, -top)) for shape in drawing.polyominoes),
        words=tuple(replace(word, box=word.box.shifted(-left, -top)) for word in drawing.words),
        neighbours=tuple(other.shifted(-left, -top) for other in drawing.neighbours),
        swatches=None if drawing.swatches is None else drawing.swatches[top:bottom, left:right],
        closeup=drawing.closeup and drawing.closeup.from_cell(top, left),
    )
