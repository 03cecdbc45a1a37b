"""Cells that hold nothing but small solid dots, as the faces of dice do."""

from collections.abc import Mapping
from functools import lru_cache
from math import pi
from statistics import median

import numpy as np

from ..connected import connected_patches
from ..drawing import Drawing
from .closeup import drawing_to_canvas

# All in cells.
RIM = 0.08  # clear of the grid's lines
DIAMETERS = 0.07, 0.4

INK = 0.3  # as a tone
ROUND = 0.2  # the share by which a dot may differ from a disc, in its width or its area
SAME_SIZE = 0.25  # the share by which the diameters of one grid's dots may differ


@lru_cache(maxsize=2)
def count_pips(drawing: Drawing) -> Mapping[tuple[int, int], int]:
    if not (canvas := drawing_to_canvas(drawing)):
        return {}
    least, most = map(canvas.pixels, DIAMETERS)
    cells = canvas.middles(canvas.inside, canvas.pixels(RIM))
    diameters = {}
    for row, col in np.ndindex(canvas.rows, canvas.cols):
        tones = cells[row, :, col]
        inked = tones > np.quantile(tones, 0.2) + INK
        components = connected_patches(inked)[2][1:, 2:].tolist()
        components = [(width, height, area) for width, height, area in components if max(width, height) >= least]
        if components and all(width <= most and _is_disc(width, height, area) for width, height, area in components):
            diameters[row, col] = [(width + height) / 2 for width, height, _ in components]
    usual = median([each for sizes in diameters.values() for each in sizes] or [1])
    return {
        cell: len(sizes)
        for cell, sizes in diameters.items()
        if all(abs(size / usual - 1) < SAME_SIZE for size in sizes)
    }


def _is_disc(width: int, height: int, area: int) -> bool:
    return abs(width / height - 1) < ROUND and area > (1 - ROUND) * pi * width * height / 4
