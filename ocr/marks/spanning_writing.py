"""Writing in a cell of several squares, which may stand across the lines that the cell lacks."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from ..geometry import Floats

# In cells.
RIM = 0.13  # a cell's outline stays within this
LARGEST_GLYPH = 0.8
LINE_END = (0.09, 0.22)  # the part of an edge that is clear of the corner, and of a glyph on its middle
LINE_REACH = 0.06

FAINTEST_INK = 0.25  # as a tone, above the ground's

Squares = Sequence[tuple[int, int]]


def ink_at_ends(tones: Floats, pitch: int, y: int, x: int) -> float:
    """The tone of an inner edge, given in half cells, near its darker end. The tip of a glyph on it adds little."""
    tones, line, along = (tones.T, x, y) if y % 2 else (tones, y, x)
    reach, near, far = (round(cells * pitch) for cells in (LINE_REACH, *LINE_END))
    strip = tones[line * pitch // 2 - reach :][: 2 * reach, along // 2 * pitch :][:, :pitch]
    return float(max(end.max(axis=0).mean() for end in (strip[:, near:far], strip[:, -far:-near])))


def centre_glyphs(tones: Floats, pitch: int, big_cells: Iterable[Squares]) -> None:
    """Moves each cell's glyph to the middle of its nearest square. `tones` show just the grid's inside."""
    rim = np.ones((2 * round(RIM * pitch) + 1,) * 2, np.uint8)
    for squares in big_cells:
        area = np.zeros(tones.shape, np.uint8)
        for row, col in squares:
            area[row * pitch : (row + 1) * pitch, col * pitch : (col + 1) * pitch] = 1
        inside = cv2.erode(area, rim, borderValue=(0,)) > 0
        ground = float(np.median(tones[inside]))
        ys, xs = np.nonzero(inside & (tones > ground + FAINTEST_INK))
        if not len(ys) or max(np.ptp(ys), np.ptp(xs)) > LARGEST_GLYPH * pitch:
            continue
        middle = np.array([xs.min() + xs.max(), ys.min() + ys.max()]) / 2
        steps = ((np.array([col, row]) + 0.5) * pitch - middle for row, col in squares)
        across, down = min(steps, key=lambda step: float(np.hypot(*step))).round()
        ink = np.where(inside, tones - ground, 0).astype(np.float32)
        moved = cv2.warpAffine(ink, np.array([[1, 0, across], [0, 1, down]]), ink.shape[::-1])
        tones[inside] = ground + moved[inside]
