"""A small picture of a figure, kept so that it can be measured once it is known to be a drawn solution."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..geometry import Box, Floats, Image
from ..lattice import Lattice
from ..packing import PackedTones
from ..page import Page
from .canvas import Canvas, lattice_to_canvas

PITCH = 40  # in pixels
LEAST_WIDTH = 400  # in pixels, since a lattice of few cells may have been miscounted
MARGIN = 1.25  # in cells: room for a ring of arrows, or for a row that the lattice lost
TONE_STEP = 8  # of 255
SMOOTHING = 0.3  # pixels of the picture


@dataclass(frozen=True, eq=False)
class Picture:
    packed: PackedTones  # the tones of the lattice and its margin
    rows: int
    cols: int
    scanned: bool

    def tones(self, box: Box, width: int, height: int) -> Floats:
        """A part, measured in the lattice's cells, at so many pixels. What lies beyond the picture is white."""
        whole = self.packed.unpacked()
        pitch = whole.shape[1] / (self.cols + 2 * MARGIN)
        across, down = box.width * pitch / width, box.height * pitch / height
        if min(across, down) > 1.5:
            whole = np.asarray(cv2.GaussianBlur(whole, (0, 0), 0.4 * min(across, down)), np.float32)
        left, top = (box.left + MARGIN) * pitch + (across - 1) / 2, (box.top + MARGIN) * pitch + (down - 1) / 2
        placement = np.array([[across, 0, left], [0, down, top]])
        return cv2.warpAffine(whole, placement, (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def lattice_to_picture(page: Page, lattice: Lattice) -> Picture:
    return canvas_to_picture(lattice_to_canvas(page, lattice, Box(0, 0, lattice.cols, lattice.rows).grown(MARGIN)))


def canvas_to_picture(canvas: Canvas) -> Picture:
    """A canvas may have less of a margin, if it holds all of the figure's ink. The rest is then white."""
    margin = canvas.pixels(MARGIN)
    levels: Image = np.zeros([cells * canvas.pitch + 2 * margin for cells in (canvas.rows, canvas.cols)], np.uint8)
    part = cv2.convertScaleAbs(canvas.tones[canvas.window(canvas.frame.grown(MARGIN))], alpha=255)
    levels[max(margin - canvas.top, 0) :, max(margin - canvas.left, 0) :][: len(part), : part.shape[1]] = part
    scale = max(PITCH * (canvas.cols + 2 * MARGIN), LEAST_WIDTH) / levels.shape[1]
    if scale < 1:
        # About as `INTER_AREA` would, in a fraction of its time.
        levels = cv2.resize(cv2.GaussianBlur(levels, (3, 3), SMOOTHING / scale), None, fx=scale, fy=scale)
    return Picture(PackedTones(levels, TONE_STEP, full=255), canvas.rows, canvas.cols, canvas.scanned)
