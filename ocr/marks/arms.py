"""Straight lines from the middle of a cell to its sides, as the given parts of a loop are drawn."""

import numpy as np

from ..geometry import Floats
from .canvas import Canvas

# All in cells, from the middle.
HALF_WIDTH = 0.05  # the line's own middle lies within this
FLANK = 0.2  # no line is so wide
FLANK_SPAN = (0.2, 0.38)  # along the arm: clear of another arm and of the grid's line

FAINTEST_ARM = 0.3  # as a contrast with its flanks

_WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # which of its sides a cell shows on the right, as it is turned left


def find_arms(canvas: Canvas, row: int, col: int) -> tuple[tuple[int, int], ...]:
    """The step down and to the right of each."""
    cell = canvas.inside[row * canvas.pitch :, col * canvas.pitch :][: canvas.pitch, : canvas.pitch]
    middle, half = canvas.pitch // 2, canvas.pixels(HALF_WIDTH)
    if cell[middle - half - 1 : middle + half + 1, middle - half - 1 : middle + half + 1].max() < FAINTEST_ARM:
        return ()
    turned = cell, cell.T[::-1], cell[::-1, ::-1], cell.T[:, ::-1]
    return tuple(way for way, view in zip(_WAYS, turned, strict=True) if _runs_right(view, canvas))


def _runs_right(cell: Floats, canvas: Canvas) -> bool:
    middle, half, flank = canvas.pitch // 2, canvas.pixels(HALF_WIDTH), canvas.pixels(FLANK)
    weakest = cell[middle - half : middle + half, middle + half :].max(axis=0).min()
    if weakest < FAINTEST_ARM:
        return False
    start, end = (middle + canvas.pixels(along) for along in FLANK_SPAN)
    flanks = np.median(cell[[middle - flank, middle + flank], start:end], axis=1)
    return bool(weakest - flanks.max() > FAINTEST_ARM)
