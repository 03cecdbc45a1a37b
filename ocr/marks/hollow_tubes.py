"""Hollow tubes that run from cell to cell: which edges they cross, and how wide they are in each cell."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from ..connected import connected_patches
from ..drawing import Drawing
from ..geometry import Floats
from .canvas import Canvas
from .closeup import drawing_to_canvas, remeasured

# All in cells.
CROSSING = 0.2  # a tube's walls run unbroken this far on either side of an edge
WALLS = 0.04, 0.4  # from its axis
WIDEST = 0.47  # from the middle of a cell, clear of the grid's lines
BORE = 0.07  # the middle of a cell, which is free of walls
LONGEST_CONTENT = 0.5  # ink that is longer is a wall or a line of the grid
LINE_WIDTH = 0.03

INK = 0.2  # as a tone


@dataclass(frozen=True, eq=False)
class TubeWalls:
    crossed: frozenset[tuple[int, int]]  # edges, in half cells
    heights: Floats  # (rows, cols): from wall to wall through each cell's middle, in cells; 0 without two walls
    widths: Floats
    rest: Drawing  # without the walls


@lru_cache(maxsize=2)
def find_tube_walls(drawing: Drawing) -> TubeWalls | None:
    if not (canvas := drawing_to_canvas(drawing)):
        return None
    ground = float(np.quantile(canvas.inside[::4, ::4], 0.3))
    inked = canvas.inside > ground + INK
    crossed = {(2 * row + 1, 2 * col) for row, col in _crossings(inked, canvas)}
    crossed |= {(2 * row, 2 * col + 1) for col, row in _crossings(inked.T, canvas)}
    if not crossed:
        return None
    pieces, stats = (part.astype(int) for part in connected_patches(inked)[1:3])
    is_long = stats[:, 2:4].max(axis=1) > canvas.pixels(LONGEST_CONTENT)
    walls = is_long[pieces] & inked
    heights, widths = _spans(walls, canvas), _spans(walls.T, canvas).T
    canvas.inside[cv2.dilate(walls.view(np.uint8), np.ones((5, 5), np.uint8)) > 0] = ground
    canvas.rule(canvas.tones, 1, LINE_WIDTH)
    return TubeWalls(frozenset(crossed), heights, widths, remeasured(drawing, canvas))


def _crossings(inked: Floats, canvas: Canvas) -> list[tuple[int, int]]:
    """The upright edges, by row and line, that have a wall running across them on each side of their middle."""
    reach, (near, far) = canvas.pixels(CROSSING), map(canvas.pixels, WALLS)
    found = []
    for row, y in enumerate(range(canvas.pitch // 2, inked.shape[0], canvas.pitch)):
        walled = np.asarray(inked[y - far : y - near].any(axis=0) & inked[y + near : y + far].any(axis=0))
        lines = enumerate(range(canvas.pitch, inked.shape[1], canvas.pitch), 1)
        found += [(row, line) for line, x in lines if walled[x - reach : x + reach].all()]
    return found


def _spans(walls: Floats, canvas: Canvas) -> Floats:
    """Between the nearest walls above and below each cell's middle. A tube that is filled has none."""
    half, reach = canvas.pitch // 2, canvas.pixels(WIDEST)
    spans = np.zeros((walls.shape[0] // canvas.pitch, walls.shape[1] // canvas.pitch))
    for row, col in np.ndindex(spans.shape):
        y, x = row * canvas.pitch + half, col * canvas.pitch + half
        up, down = walls[y - reach : y, x][::-1], walls[y : y + reach, x]
        if up.any() and down.any() and min(up.argmax(), down.argmax()) > canvas.pixels(BORE):
            spans[row, col] = (up.argmax() + down.argmax()) / canvas.pitch
    return spans
