"""The colours within each cell, for boards on which colour alone tells the clues apart."""

import cv2
import numpy as np

from ..flatten.pixels import to_bgr
from ..flatten.screen import with_lightness_inverted
from ..geometry import Floats, Image
from .canvas import Canvas

SIDE = 16  # in pixels

# In cells from the middle.
_YS, _XS = (np.mgrid[:SIDE, :SIDE] + 0.5) / SIDE - 0.5
RADII = np.hypot(_YS, _XS)
REACHES = np.maximum(np.abs(_YS), np.abs(_XS))
MIDDLE = RADII < 0.2
CORNERS = [(down * _YS > 0.25) & (right * _XS > 0.25) & (REACHES < 0.42) for down in (-1, 1) for right in (-1, 1)]


def canvas_to_swatches(canvas: Canvas, inverted: bool) -> Image:
    """In the colours of the source."""
    size = canvas.cols * SIDE, canvas.rows * SIDE
    small = cv2.resize(canvas.colour[canvas.window(canvas.frame)], size, interpolation=cv2.INTER_LINEAR)
    small = to_bgr(with_lightness_inverted(small) if inverted else small)
    return small.reshape(canvas.rows, SIDE, canvas.cols, SIDE, 3).swapaxes(1, 2)


def colours_in(swatches: Image, zone: Floats) -> Floats:
    """(rows, cols, 3), from 0 to 1: the usual colour of that part of each cell."""
    return np.asarray(np.median(swatches[:, :, zone], axis=2) / 255)


def distances(colours: Floats, others: Floats) -> Floats:
    return np.asarray(np.abs(colours - others).max(axis=-1))
