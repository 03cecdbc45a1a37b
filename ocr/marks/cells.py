"""The ink in each cell, once the grid's lines are taken away."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from ..drawing import CellInk, Circle, Mark
from ..geometry import Box, Floats
from .blots import NOT_ONE_GLYPH, SMALLEST_GLYPH, Blot, Exposure, ink_to_blots, join_blots
from .canvas import Canvas
from .diagonals import find_diagonal, without_diagonal
from .edges import Edges
from .reading import blots_to_marks, read_blots

# All in cells.
OUTLINE_ZONE = 0.15  # an outline inside a clue cell, or what is left of a line, lies this near the edge
STRAY_ZONE = 0.17  # ink that stays this near an edge is no clue

FAINT_INK_EDGE = 0.22
FAINTEST_INK = 0.13
SHOW_THROUGH = 0.4  # on a scan, ink weaker than this share of the usual is from the other side of the sheet

USUAL_ON_SCAN = Exposure(saturation=0.75)
OTHERS = (Exposure(saturation=0.55), Exposure(edge=0.62))
OTHERS_ON_SCAN = (Exposure(saturation=0.5), Exposure(edge=0.6), Exposure(saturation=0.75, blur=0.035))
LEGIBLE = 0.85
ILLEGIBLE = (*NOT_ONE_GLYPH, "(", ")", ",", "diagonal-arrow")

Groups = dict[tuple[int, int], tuple[Mark, ...]]


def read_cells(
    canvas: Canvas, edges: Edges, fills: Floats, circles: Sequence[Circle]
) -> tuple[dict[tuple[int, int], CellInk], frozenset[tuple[int, int]]]:
    """The marks of every cell that has any, and the cells that a diagonal splits."""
    pitch = canvas.pitch
    ink = canvas.inside - np.repeat(np.repeat(fills.astype(np.float32), pitch, axis=0), pitch, axis=1)
    for circle in circles:
        if circle.y % 2 == 0 or circle.x % 2 == 0:
            centre = (circle.x * pitch // 2, circle.y * pitch // 2)
            cv2.circle(ink, centre, canvas.pixels(circle.radius + circle.slip + 0.06), 0.0, cv2.FILLED)
    if canvas.scanned:
        ink = cv2.GaussianBlur(ink, (0, 0), pitch / 80)

    found: dict[tuple[int, int], list[Blot]] = {}
    inks: dict[tuple[int, int], Floats] = {}
    diagonals = set()
    for row, col in _inked_cells(ink, canvas):
        cell = np.zeros((pitch, pitch), np.float32)
        clear = edges.clear_part(row, col, pitch)
        cell[clear] = ink[row * pitch : (row + 1) * pitch, col * pitch : (col + 1) * pitch][clear]
        if diagonal := find_diagonal(cell, filled=fills[row, col] > FAINTEST_INK / 2):
            diagonals.add((row, col))
            cell = without_diagonal(cell, diagonal)
        else:
            cell = _stronger_polarity(cell)
        _erase_outline(cell, clear, canvas.pixels(OUTLINE_ZONE))
        if blots := _cell_blots(cell, row, col, canvas, USUAL_ON_SCAN if canvas.scanned else Exposure()):
            found[row, col], inks[row, col] = blots, cell

    marks = blots_to_marks(list(found.values()), canvas)
    groups = _with_better_exposures(found, marks, inks, canvas)
    if canvas.scanned and groups:
        groups = _without_show_through(groups)
    joined = {}
    for place, group in groups.items():
        if any(
            mark.readings.chance("picture", "noise", "handwriting", "frame", "square", "disc") > 0.3 for mark in group
        ):
            # The thin outline of a pictogram may be much fainter than its solid parts.
            joined[place] = join_blots(
                found[place] + _cell_blots(inks[place], *place, canvas, Exposure(edge=FAINT_INK_EDGE))
            )
        elif len(group) > 1:
            joined[place] = join_blots(found[place])
    wholes = dict(zip(joined, read_blots(list(joined.values()), canvas), strict=True))
    cells = {
        place: CellInk(group, wholes.get(place, group[0]), _look(canvas, *place)) for place, group in groups.items()
    }
    return cells, frozenset(diagonals)


def _with_better_exposures(
    found: dict[tuple[int, int], list[Blot]],
    marks: Sequence[tuple[Mark, ...]],
    inks: Mapping[tuple[int, int], Floats],
    canvas: Canvas,
) -> Groups:
    """Blur and uneven ink break a glyph or fill it in, so unclear cells are cut out in other ways too."""
    best = dict(zip(found, marks, strict=True))
    for exposure in OTHERS_ON_SCAN if canvas.scanned else OTHERS:
        unclear = [place for place, group in best.items() if _legibility(group) < LEGIBLE]
        trials = [_cell_blots(inks[place], *place, canvas, exposure) for place in unclear]
        for place, blots, group in zip(unclear, trials, blots_to_marks(trials, canvas), strict=True):
            keeps_all = blots and join_blots(blots).box.area > 0.85 * join_blots(found[place]).box.area
            if keeps_all and _legibility(group) > max(_legibility(best[place]) + 0.1, 0.7):
                best[place], found[place] = group, blots
    return best


def _legibility(marks: Sequence[Mark]) -> float:
    """How surely the worst of the marks is a glyph or a shape that may stand in a cell."""
    glyphs = [glyph for mark in marks for glyph in mark.parts or [mark]]
    large = [glyph for glyph in glyphs if max(glyph.box.width, glyph.box.height) > SMALLEST_GLYPH]
    return min((1 - glyph.readings.chance(*ILLEGIBLE) for glyph in large), default=1)


def _look(canvas: Canvas, row: int, col: int) -> Floats:
    patch = canvas.tones[canvas.window(Box(col, row, col + 1, row + 1).grown(-OUTLINE_ZONE))]
    return cv2.resize(patch, (6, 6), interpolation=cv2.INTER_AREA)


def _cell_blots(ink: Floats, row: int, col: int, canvas: Canvas, exposure: Exposure) -> list[Blot]:
    left, top = canvas.left + col * canvas.pitch, canvas.top + row * canvas.pitch
    blots = ink_to_blots(ink, left, top, canvas, exposure)
    strays = [blot for blot in blots if _is_stray(blot, left, top, canvas)]
    kept = []
    for blot in (blot for blot in blots if blot not in strays):
        # The foot of a small glyph may have broken off next to the edge.
        box = blot.box.grown(3)
        pieces = [
            stray
            for stray in strays
            if box.left <= stray.box.left < stray.box.right <= box.right and box.overlap(stray.box)
        ]
        kept.append(join_blots([blot, *pieces]) if pieces else blot)
    return kept


def _inked_cells(ink: Floats, canvas: Canvas) -> list[tuple[int, int]]:
    zone = canvas.pixels(STRAY_ZONE)
    middles = ink.reshape(canvas.rows, canvas.pitch, canvas.cols, canvas.pitch)[:, zone:-zone, :, zone:-zone]
    return [(int(row), int(col)) for row, col in np.argwhere(np.abs(middles).max(axis=(1, 3)) > FAINTEST_INK * 0.5)]


def _stronger_polarity(ink: Floats) -> Floats:
    """Ink may be darker or lighter than its ground."""
    zone = len(ink) // 7
    middle = ink[zone:-zone, zone:-zone]
    return ink if float((middle * np.abs(middle)).sum()) >= 0 else -ink


def _erase_outline(ink: Floats, clear: tuple[slice, slice], zone: int) -> None:
    """Takes away thin lines that run the whole way along a side of the cell."""
    strong = ink > max(0.3 * float(ink.max()), FAINTEST_INK)
    lines = []
    views = (ink, strong), (ink[::-1], strong[::-1]), (ink.T, strong.T), (ink.T[::-1], strong.T[::-1])
    starts = [start for part in clear for start in (part.start, len(ink) - part.stop)]
    for (image, mask), start in zip(views, starts, strict=True):
        cover = mask[: zone + 3, zone:-zone].mean(axis=1)
        full = np.flatnonzero(cover[:zone] > 0.93)
        if len(full) and cover[full[-1] + 1 :].min() < 0.6:
            lines.append((image[: full[-1] + 2], full[0] <= start + 1))
    # A lone line that keeps its distance from the edge is the shaft of an arrow.
    for band, touches_edge in lines:
        if touches_edge or len(lines) > 1:
            band[:] = 0


def _is_stray(blot: Blot, left: int, top: int, canvas: Canvas) -> bool:
    box = blot.box.shifted(-left, -top)
    depth = min(box.right, box.bottom, canvas.pitch - box.left, canvas.pitch - box.top) / canvas.pitch
    # A small 1 may stand as close to the edge as the remains of a line or of a corner dot.
    may_be_one = 0.14 < box.height / canvas.pitch < 0.5 and box.height > 1.6 * box.width > 0.05 * canvas.pitch
    return depth <= STRAY_ZONE * (0.6 if may_be_one else 1)


def _without_show_through(groups: Groups) -> Groups:
    usual = np.quantile([max(mark.contrast for mark in marks) for marks in groups.values()], 0.8)

    def is_printed(mark: Mark, alone: bool) -> bool:
        # Writing that shows through is mirrored, so it is no digit. A grey square or dot is weak too, but solid.
        digit = mark.readings.chance(*"2345679") > 0.9 and mark.contrast > SHOW_THROUGH * usual / 2 and alone
        solid = mark.readings.chance("square", "disc") > 0.8 and mark.box.height > SMALLEST_GLYPH
        return bool(mark.contrast > SHOW_THROUGH * usual or digit or solid)

    return {place: marks for place, marks in groups.items() if any(is_printed(mark, len(marks) < 3) for mark in marks)}
