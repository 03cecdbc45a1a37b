"""The way from a flat page back to the picture of it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from ..geometry import Box, Floats, Image
from .curl import Curl
from .perspective import project, shifting

MESH_STEP = 8  # pixels
EXACT_EVERY = 3  # steps of the mesh; the warp is smooth enough to be interpolated between them
STRIP_ROWS = 16 * MESH_STEP
MAGNIFIED = 0.7  # pixels of the picture to one of the box; below it, linear sampling would blur
MOST_MAGNIFICATION = 4  # beyond it, linear sampling loses nothing more
CUBIC_REACH = 2  # pixels


@dataclass(frozen=True, eq=False)
class Warp:
    """Page pixels go through `frame` to the flat page, through `curl`, then through `view` to the picture's pixels."""

    width: int
    height: int
    frame: Floats = field(default_factory=lambda: np.eye(3))
    curl: Curl | None = None
    view: Floats = field(default_factory=lambda: np.eye(3))

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def to_source(self, points: Floats) -> Floats:
        flat = project(self.frame, np.asarray(points, float).reshape(-1, 2))
        return project(self.view, self.curl.bend(flat) if self.curl else flat).reshape(np.shape(points))

    def from_source(self, points: Floats) -> Floats:
        bent = project(np.linalg.inv(self.view), points)
        return project(np.linalg.inv(self.frame), self.curl.unbend(bent) if self.curl else bent)

    def cropped(self, box: Box) -> "Warp":
        frame = self.frame @ shifting(np.array([box.left, box.top]))
        return replace(self, width=max(1, round(box.width)), height=max(1, round(box.height)), frame=frame)

    def scaled(self, across: float, down: float) -> "Warp":
        width, height = max(1, round(self.width * across)), max(1, round(self.height * down))
        return replace(self, width=width, height=height, frame=self.frame @ np.diag([1 / across, 1 / down, 1]))

    def fitted(self, long_side: float) -> "Warp":
        scale = long_side / max(self.width, self.height)
        return self.scaled(scale, scale)

    def turned(self, quarters: int) -> "Warp":
        """With the page turned anticlockwise, as `numpy.rot90` turns it."""
        if quarters == 0:
            return self
        frame = self.frame @ np.array([[0, -1, self.width], [1, 0, 0], [0, 0, 1]])
        return replace(self, width=self.height, height=self.width, frame=frame).turned(quarters - 1)

    def mesh(self, box: Box, scale: float) -> "Mesh":
        width, height = round(box.width * scale), round(box.height * scale)
        cols, rows = (math.ceil(side / MESH_STEP) + 2 for side in (width, height))
        xs, ys = (((np.arange(n // EXACT_EVERY + 3) - 0.5) * EXACT_EVERY - 1) * MESH_STEP / scale for n in (cols, rows))
        exact = self.to_source(np.stack(np.meshgrid(xs + box.left, ys + box.top), axis=-1))
        places = cv2.resize(exact, None, fx=EXACT_EVERY, fy=EXACT_EVERY)[EXACT_EVERY:, EXACT_EVERY:]
        row, col = (rows - 1) // 2, (cols - 1) // 2
        reduction = math.dist(places[row + 1, col + 1], places[row, col]) / math.sqrt(2) / MESH_STEP
        return Mesh(places[:rows, :cols], width, height, reduction)


@dataclass(frozen=True, eq=False)
class Mesh:
    """Where in the picture every few pixels of a box of the page lie, with a ring of further ones round them."""

    places: Floats
    width: int
    height: int
    reduction: float  # pixels of the picture to one pixel of the box, at its middle

    def in_strips(self, draw: Callable[["Mesh"], Image]) -> Image:
        """As `draw(self)`, without the page-sized steps on the way, whose fresh memory costs more than their sums."""
        strips = []
        for top in range(0, max(self.height, 1), STRIP_ROWS):
            places = self.places[top // MESH_STEP : (top + STRIP_ROWS) // MESH_STEP + 2]
            strips.append(draw(replace(self, places=places, height=min(STRIP_ROWS, self.height - top))))
        return np.concatenate(strips)

    def sample(self, picture: Image, zoom: Floats, ground: float = 255) -> Image:
        """The box's pixels, from a copy of the picture that is `zoom` times as wide and high."""
        if not self.width or not self.height:
            return np.empty((self.height, self.width, *picture.shape[2:]), np.uint8)
        places, reduction = self.places * zoom, self.reduction * zoom[0]
        if reduction < MAGNIFIED:
            picture, places = _magnified(picture, places, min(max(round(1 / reduction), 2), MOST_MAGNIFICATION))
        xs, ys = map(self._enlarged, cv2.split((places - 0.5).astype(np.float32)))
        return cv2.remap(picture, xs, ys, cv2.INTER_LINEAR, borderValue=(ground,) * 3)

    def sample_smooth(self, picture: Image, zoom: Floats) -> Image:
        """The same, faster, for a picture without fine detail."""
        xs, ys = cv2.split((self.places * zoom - 0.5).astype(np.float32))
        return self._enlarged(cv2.remap(picture, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))

    def _enlarged(self, values: Floats) -> Floats:
        whole = cv2.resize(values, None, fx=MESH_STEP, fy=MESH_STEP)
        return whole[MESH_STEP : MESH_STEP + self.height, MESH_STEP : MESH_STEP + self.width]


def _magnified(picture: Image, places: Floats, factor: int) -> tuple[Image, Floats]:
    """The part that holds the places, and the places in it. A cubic resize takes a tenth of a cubic warp's time."""
    size, xs, ys = np.array(picture.shape[1::-1]), places[..., 0], places[..., 1]
    low = np.clip(np.floor([xs.min(), ys.min()]) - CUBIC_REACH, 0, size - 1).astype(int)
    high = np.clip(np.ceil([xs.max(), ys.max()]) + CUBIC_REACH, low + 1, size).astype(int)
    part = picture[low[1] : high[1], low[0] : high[0]]
    return cv2.resize(part, None, fx=factor, fy=factor, interpolation=cv2.INTER_CUBIC), (places - low) * factor


def zoom_of(copy: Image, picture: Image) -> Floats:
    return np.asarray(np.divide(copy.shape[1::-1], picture.shape[1::-1]))
