"""Frees the ink of each cell from the grid's lines, fills and diagonals, and cuts it into components."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from ..drawing import Circle
from ..geometry import Box, Floats
from .canvas import Canvas
from .components import FAINTEST_INK, Component, Exposure, ink_to_components, join_components
from .edge_weights import Edges
from .split_cells import find_diagonal, without_diagonal

# All in cells.
OUTLINE_ZONE = 0.15  # an outline inside a clue cell, or what is left of a line, lies this near the edge
STRAY_ZONE = 0.17  # ink that stays this near an edge is no clue
STRAY_ZONE_OF_ONES = 0.102  # a small 1 may stand as close to the edge as the remains of a line or of a corner dot
STEM_OF_ONES = (STRAY_ZONE, 0.3)  # from the top of its cell
RIM_WIDTH = 0.06  # of a circle, beyond its radius
GRAIN = 1 / 80  # of a scan

# As shares of a cell's side.
WHOLE_LINE = 0.93
BROKEN_LINE = 0.6

# In pixels.
BREAK = 3  # between a glyph and a piece that has broken off it
HAIRLINE = 3

HALO = 0.2  # as a contrast
HEADING_LINES = 2
FEWEST_DIAGONALS = 3  # fewer in a grid are strokes of glyphs that happen to line up


@dataclass(frozen=True, eq=False)
class Patch:
    """The ink of one cell, as its contrast with the ground."""

    row: int
    col: int
    ink: Floats
    is_split: bool  # by a diagonal

    @property
    def place(self) -> tuple[int, int]:
        return self.row, self.col

    def components(self, canvas: Canvas, exposure: Exposure) -> list[Component]:
        left, top = canvas.left + self.col * canvas.pitch, canvas.top + self.row * canvas.pitch
        components = ink_to_components(self.ink, left, top, canvas, exposure)
        if all(map(_is_halo, components)):
            return []
        strays = [component for component in components if _is_stray(component.box.shifted(-left, -top), canvas.pitch)]
        return [_with_its_pieces(component, strays) for component in components if component not in strays]


def inked_patches(canvas: Canvas, edges: Edges, fills: Floats, circles: Sequence[Circle]) -> Iterator[Patch]:
    pitch = canvas.pitch
    ink = canvas.inside - np.repeat(np.repeat(fills.astype(np.float32), pitch, axis=0), pitch, axis=1)
    for circle in circles:
        if not circle.cell:
            centre = (circle.x * pitch // 2, circle.y * pitch // 2)
            cv2.circle(ink, centre, canvas.pixels(circle.radius + circle.slip + RIM_WIDTH), 0.0, cv2.FILLED)
    if canvas.scanned:
        ink = cv2.GaussianBlur(ink, (0, 0), GRAIN * pitch)

    peaks = np.abs(canvas.middles(ink, canvas.pixels(STRAY_ZONE))).max(axis=1).max(axis=-1)
    # A cage's small 1 may stand wholly in the strip along the left side.
    height, strip = (slice(*map(canvas.pixels, span)) for span in (STEM_OF_ONES, (STRAY_ZONE_OF_ONES, STRAY_ZONE)))
    corners = np.abs(ink.reshape(canvas.rows, pitch, canvas.cols, pitch)[:, height, :, strip])
    peaks = np.maximum(peaks, corners.min(axis=1).max(axis=-1))
    cells = {}
    for row, col in np.argwhere(peaks > FAINTEST_INK / 2).tolist():
        cells[row, col], clear = np.zeros((pitch, pitch), np.float32), edges.clear_part(row, col, pitch)
        cells[row, col][clear] = ink[row * pitch :, col * pitch :][clear]
    diagonals = _diagonals(cells, fills)
    for place, cell in cells.items():
        clear = edges.clear_part(*place, pitch)
        own = without_diagonal(cell, diagonals[place], clear) if place in diagonals else _stronger_polarity(cell)
        _erase_outline(own, clear, canvas.pixels(OUTLINE_ZONE))
        _dim_strays(own, canvas.pixels(STRAY_ZONE), HALO if canvas.scanned else FAINTEST_INK)
        yield Patch(*place, own, is_split=place in diagonals)


def _diagonals(cells: Mapping[tuple[int, int], Floats], fills: Floats) -> dict[tuple[int, int], range]:
    @cache
    def diagonal(place: tuple[int, int]) -> range | None:
        return find_diagonal(cells[place], filled=fills[place] > FAINTEST_INK / 2)

    # Split cells head the rows and the columns. Elsewhere alone, they are the slanting edges of a watermark.
    if any(sum(bool(diagonal(place)) for place in cells if place[axis] < HEADING_LINES) < 2 for axis in (0, 1)):
        return {}
    diagonals = {place: found for place in cells if (found := diagonal(place))}
    return diagonals if len(diagonals) >= FEWEST_DIAGONALS else {}


def _stronger_polarity(ink: Floats) -> Floats:
    """Ink may be darker or lighter than its ground."""
    zone = len(ink) // 7
    middle = ink[zone:-zone, zone:-zone]
    return ink if float((middle * np.abs(middle)).sum()) >= 0 else -ink


def _erase_outline(ink: Floats, clear: tuple[slice, slice], zone: int) -> None:
    """Takes away thin lines that run the whole way along a side of the cell."""
    strong = ink > max(0.3 * float(ink.max()), FAINTEST_INK)
    if np.count_nonzero(strong) == np.count_nonzero(strong[zone:-zone, zone:-zone]):
        return
    lines = []
    views = (ink, strong), (ink[::-1], strong[::-1]), (ink.T, strong.T), (ink.T[::-1], strong.T[::-1])
    starts = [start for part in clear for start in (part.start, len(ink) - part.stop)]
    for (image, mask), start in zip(views, starts, strict=True):
        cover = mask[: zone + 3, zone:-zone].mean(axis=1)
        full = np.flatnonzero(cover[:zone] > WHOLE_LINE)
        if len(full) and cover[full[-1] + 1 :].min() < BROKEN_LINE:
            lines.append((image[: full[-1] + 2], full[0] <= start + 1))
    # A lone line that keeps its distance from the edge is the shaft of an arrow.
    for band, touches_edge in lines:
        if touches_edge or len(lines) > 1:
            band[:] = 0


def _dim_strays(ink: Floats, zone: int, faintest: float) -> None:
    """Marks are cut out at a share of the strongest ink, which must not be the corner of a heavy border."""
    strongest = float(ink[zone:-zone, zone:-zone].max())
    if strongest > faintest:
        np.minimum(ink, strongest, out=ink)


def _is_halo(component: Component) -> bool:
    """Sharpening and resampling leave faint hairlines beside the grid's lines."""
    return component.contrast < HALO and not cv2.erode(component.mask, np.ones((HAIRLINE, HAIRLINE), np.uint8)).any()


def _is_stray(box: Box, pitch: int) -> bool:
    """`box` is in pixels from the cell's corner."""
    depth = min(box.right, box.bottom, pitch - box.left, pitch - box.top) / pitch
    may_be_one = 0.14 < box.height / pitch < 0.5 and box.height > 1.6 * box.width > 0.05 * pitch
    return depth <= (STRAY_ZONE_OF_ONES if may_be_one else STRAY_ZONE)


def _with_its_pieces(component: Component, strays: Sequence[Component]) -> Component:
    """The foot of a small glyph may have broken off next to the edge."""
    near = component.box.grown(BREAK)
    in_line = [stray for stray in strays if near.left <= stray.box.left and stray.box.right <= near.right]
    pieces = [stray for stray in in_line if near.overlap(stray.box)]
    return join_components([component, *pieces]) if pieces else component
