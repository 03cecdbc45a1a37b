"""A row of small dots or rings at the foot of a cell, under its writing."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from ..connected import connected_patches
from ..drawing import Drawing
from ..geometry import Floats
from .closeup import drawing_to_canvas, remeasured

# All in cells.
LINE_ZONE = 0.12  # a heavy outline may reach so far into its cell
FOOT = 0.56  # the row starts below this, and the cell's writing above
SMALLEST_DOT = 0.07
OFF_MIDDLE = 0.07

INK = 0.13  # as a contrast, either way
INK_EDGE = 0.3  # of the strongest
SOLID = 0.9  # of a row of pixels; with so much ink it is a line
FULL_HEIGHT = 0.82  # of the row's; a dot is this tall round its middle, and two that touch are not where they do
UNEVEN = 0.08  # of the row's height
DOT_ASPECTS = 0.78, 1.3


@dataclass(frozen=True, eq=False)
class DotRows:
    counts: Mapping[tuple[int, int], int]
    rest: Drawing  # without them, and without anything else small that stands in their place in a filled cell


@lru_cache(maxsize=2)  # a drawing is read many times, and its marks must stay the same objects
def find_dot_rows(drawing: Drawing) -> DotRows:
    if not (canvas := drawing_to_canvas(drawing)):
        return DotRows({}, drawing)
    counts, pitch, plain = {}, canvas.pitch, float(np.quantile(drawing.fills, 0.2))
    for row, col in np.ndindex(canvas.rows, canvas.cols):
        cell = canvas.inside[row * pitch :, col * pitch :][:pitch, :pitch]
        ground = float(np.median(cell))  # a long row of dots misleads the usual measure of a fill
        foot = _foot(np.abs(cell - ground))
        if count := _count_dots(foot):
            counts[row, col] = count
        if count or ground > plain + INK:
            cell[cv2.dilate(foot.view(np.uint8), np.ones((5, 5), np.uint8)) > 0] = ground
    rest = remeasured(drawing, canvas)
    for place in counts:  # what is left of a long row lies where the ground is sampled
        rest.unevenness[place] = 0
    return DotRows(counts, rest)


def _foot(contrast: Floats) -> Floats:
    """The pixels of all that lies wholly in the lower part of a cell."""
    size = len(contrast)
    zone = round(LINE_ZONE * size)
    inked = contrast > max(INK, INK_EDGE * float(contrast[zone:-zone, zone:-zone].max()))
    views = inked, inked[::-1], inked.T, inked.T[::-1]
    depths = [max(np.flatnonzero(view[:zone].mean(axis=1) > SOLID), default=0) + 2 for view in views]
    for view, depth in zip(views, depths, strict=True):
        view[:depth] = False
    pieces, stats = (part.astype(int) for part in connected_patches(inked)[1:3])
    is_low = (stats[:, 1] > FOOT * size) & (stats[:, 2:4].min(axis=1) > SMALLEST_DOT * size / 2)
    return np.asarray(is_low[pieces] & inked)


def _count_dots(foot: Floats) -> int:
    """0 unless it is a centred row of round things of one size."""
    size, columns, rows = len(foot), np.flatnonzero(foot.any(axis=0)), np.flatnonzero(foot.any(axis=1))
    if len(rows) < SMALLEST_DOT * size or abs((columns[0] + columns[-1] + 1) / 2 - size / 2) > OFF_MIDDLE * size:
        return 0
    tops, bottoms = foot.argmax(axis=0), size - foot[::-1].argmax(axis=0)
    # Unlike a question mark, dots have no gap from top to bottom, and lie evenly about one level.
    if np.ptp(rows) >= len(rows) or np.std((tops + bottoms)[columns] / 2) > UNEVEN * len(rows):
        return 0
    heights = (bottoms - tops) * foot.any(axis=0)
    count = int(np.count_nonzero(np.diff((heights > FULL_HEIGHT * len(rows)).astype(int)) == 1))
    return count if count and DOT_ASPECTS[0] < len(columns) / count / len(rows) < DOT_ASPECTS[1] else 0
