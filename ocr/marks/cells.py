"""The ground of each cell, and the ink on it once the grid's lines are taken away."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..drawing import CellInk, Circle
from ..geometry import Floats
from .blots import INK_EDGE, Blot, blots_to_marks, ink_to_blots, join_blots, read_blots
from .canvas import Canvas
from .diagonals import find_diagonal, without_diagonal
from .edges import Edges

# All in cells.
CORNER_INSET = 0.09
CORNER_DEPTH = 0.06
CORNER_LENGTH = 0.17
OUTLINE_ZONE = 0.15  # an outline inside a clue cell, or what is left of a line, lies this near the edge
STRAY_ZONE = 0.17  # ink that stays this near an edge is no clue

FAINT_INK_EDGE = 0.22
FAINTEST_INK = 0.13
SHOW_THROUGH = 0.4  # on a scan, ink weaker than this share of the usual is from the other side of the sheet


def measure_fills(canvas: Canvas, edges: Edges) -> tuple[Floats, Floats]:
    """The tone and colour of each cell's ground, judged in its corners, which even large marks leave free."""
    inset, depth, length = (canvas.pixels(size) for size in (CORNER_INSET, CORNER_DEPTH, CORNER_LENGTH))
    down, across = np.nonzero(np.minimum(*np.mgrid[:length, :length]) < depth)
    down, across = down[::2], across[::2]
    rows, cols = np.mgrid[: canvas.rows, : canvas.cols]
    tops = canvas.top + rows * canvas.pitch + np.maximum(edges.horizontal.after[:-1], inset)
    bottoms = canvas.top + (rows + 1) * canvas.pitch - np.maximum(edges.horizontal.before[1:], inset) - 1
    lefts = canvas.left + cols * canvas.pitch + np.maximum(edges.vertical.after[:-1].T, inset)
    rights = canvas.left + (cols + 1) * canvas.pitch - np.maximum(edges.vertical.before[1:].T, inset) - 1
    ys = np.stack([tops[..., None] + down] * 2 + [bottoms[..., None] - down] * 2, axis=2)
    xs = np.stack([lefts[..., None] + across, rights[..., None] - across] * 2, axis=2)
    # A ship's end fills two corners and a light digit may sit in one: the second lightest is the ground in both cases.
    corners = np.median(canvas.tones[ys, xs], axis=-1)
    chosen = np.argsort(corners, axis=-1)[..., 1]
    colours = np.median(canvas.colour[ys[rows, cols, chosen], xs[rows, cols, chosen]], axis=-2) / 255
    return corners[rows, cols, chosen], colours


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
        _erase_outline(cell, canvas.pixels(OUTLINE_ZONE))
        if blots := _cell_blots(cell, row, col, canvas, INK_EDGE):
            found[row, col], inks[row, col] = blots, cell
    if canvas.scanned and found:
        found = _without_show_through(found)

    marks = blots_to_marks(list(found.values()), canvas)
    joined = {}
    for place, group in zip(found, marks, strict=True):
        if any(mark.readings.chance("picture", "noise", "handwriting") > 0.3 for mark in group):
            # The thin outline of a pictogram may be much fainter than its solid parts.
            joined[place] = join_blots(found[place] + _cell_blots(inks[place], *place, canvas, FAINT_INK_EDGE))
        elif len(group) > 1:
            joined[place] = join_blots(found[place])
    wholes = dict(zip(joined, read_blots(list(joined.values()), canvas), strict=True))
    cells = {place: CellInk(group, wholes.get(place, group[0])) for place, group in zip(found, marks, strict=True)}
    return cells, frozenset(diagonals)


def _cell_blots(ink: Floats, row: int, col: int, canvas: Canvas, edge: float) -> list[Blot]:
    left, top = canvas.left + col * canvas.pitch, canvas.top + row * canvas.pitch
    return [blot for blot in ink_to_blots(ink, left, top, canvas, edge) if not _is_stray(blot, left, top, canvas)]


def _inked_cells(ink: Floats, canvas: Canvas) -> list[tuple[int, int]]:
    zone = canvas.pixels(STRAY_ZONE)
    middles = ink.reshape(canvas.rows, canvas.pitch, canvas.cols, canvas.pitch)[:, zone:-zone, :, zone:-zone]
    return [(int(row), int(col)) for row, col in np.argwhere(np.abs(middles).max(axis=(1, 3)) > FAINTEST_INK * 0.6)]


def _stronger_polarity(ink: Floats) -> Floats:
    """Ink may be darker or lighter than its ground."""
    zone = len(ink) // 7
    middle = ink[zone:-zone, zone:-zone]
    return ink if float((middle * np.abs(middle)).sum()) >= 0 else -ink


def _erase_outline(ink: Floats, zone: int) -> None:
    """Takes away thin lines that run the whole way along a side of the cell."""
    strong = ink > max(0.3 * float(ink.max()), FAINTEST_INK)
    lines = []
    for image, mask in ((ink, strong), (ink[::-1], strong[::-1]), (ink.T, strong.T), (ink.T[::-1], strong.T[::-1])):
        cover = mask[: zone + 3, zone:-zone].mean(axis=1)
        full = np.flatnonzero(cover[:zone] > 0.93)
        if len(full) and cover[full[-1] + 1 :].min() < 0.6:
            lines.append((image[: full[-1] + 2], not image[: full[0]].any()))
    # A lone line that keeps its distance from the edge is the shaft of an arrow.
    for band, touches_edge in lines:
        if touches_edge or len(lines) > 1:
            band[:] = 0


def _is_stray(blot: Blot, left: int, top: int, canvas: Canvas) -> bool:
    box = blot.box.shifted(-left, -top)
    depth = min(box.right, box.bottom, canvas.pitch - box.left, canvas.pitch - box.top) / canvas.pitch
    # A small 1 may stand as close to the edge as the remains of a line or of a corner dot.
    may_be_one = 0.14 < box.height / canvas.pitch < 0.5 and box.height > 1.6 * box.width
    return depth <= STRAY_ZONE * (0.6 if may_be_one else 1)


def _without_show_through(found: dict[tuple[int, int], list[Blot]]) -> dict[tuple[int, int], list[Blot]]:
    usual = np.quantile([max(blot.contrast for blot in blots) for blots in found.values()], 0.8)

    def is_printed(blot: Blot) -> bool:
        # A grey square or dot is weak too, but solid and even.
        solid = blot.mask.sum() > 0.7 * blot.box.area and 0.75 < blot.box.width / blot.box.height < 1.33
        return blot.contrast > SHOW_THROUGH * usual or (solid and blot.contrast > FAINTEST_INK)

    return {place: blots for place, blots in found.items() if any(map(is_printed, blots))}
