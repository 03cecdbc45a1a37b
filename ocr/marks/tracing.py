"""What a solved grid adds to the unsolved one, measured cell by cell and edge by edge, whatever the genre."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np

from ..drawing import Mark
from ..geometry import Box, Floats
from .canvas import PITCH as CANVAS_PITCH
from .canvas import Canvas
from .cell_marks import read_cells
from .circles import find_circles
from .edge_weights import measure_edges
from .fills import measure_fills
from .spanning_writing import Squares, centre_glyphs
from .thumbnail import Picture

PITCH = 40  # in pixels
SEARCH_PITCH = 12

# All in cells.
RIM = 0.15  # the lines round a cell, and outlines along them, stay within this
SLIP = 0.05  # between the same clue in the two grids
THIN = 0.17  # crosses, waves and rays are drawn with narrower strokes
AXIS = 0.12  # a line through the middle of a cell keeps this near to it
CROSSING = 0.12  # a line that crosses an edge runs on for this far on both sides
ASIDE = 0.36  # from the middle of such a line to where the ground surely shows
BORDER = 0.17  # half the width of the heaviest border
END = 0.2  # of an edge, where other lines and corner dots lie

NOISE = 0.06  # as a tone
LEAST_HEADROOM = 0.4  # between a ground and black, lest noise on a dark fill weigh as a line
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1))  # down and right, along each axis that an arrow may have

# One number for each inner edge: (rows - 1, cols) below the cells, and (rows, cols - 1) to their right.
OnEdges = tuple[Floats, Floats]


@dataclass(frozen=True, eq=False)
class Tracing:
    picture: Picture  # of the solved grid
    box: Box  # the cells' place in it
    before: Floats  # the tones of the same cells in the unsolved grid
    same_lattice: bool  # otherwise that place had to be searched for

    @property
    def rows(self) -> int:
        return len(self.before) // PITCH

    @property
    def cols(self) -> int:
        return len(self.before.T) // PITCH

    @cached_property
    def after(self) -> Floats:
        return self.picture.tones(self.box, self.cols * PITCH, self.rows * PITCH)

    @cached_property
    def added(self) -> Floats:
        """The mean tone of the new ink in each cell."""
        return np.asarray(_middles(self._new_ink).mean(axis=(2, 3)))

    @cached_property
    def solid(self) -> Floats:
        """The same without thin strokes."""
        return np.asarray(_middles(cv2.morphologyEx(self._new_ink, cv2.MORPH_OPEN, _square(THIN))).mean(axis=(2, 3)))

    @cached_property
    def off_axis(self) -> Floats:
        """The same without lines through the middle."""
        middles = _middles(self._new_ink)
        aside = np.abs(np.arange(middles.shape[2]) - (middles.shape[2] - 1) / 2) > AXIS * PITCH
        return np.asarray(middles[:, :, aside][..., aside].mean(axis=(2, 3)))

    @cached_property
    def grounds(self) -> Floats:
        """The tone of each cell's ground."""
        return np.asarray(np.quantile(_middles(self.after), 0.3, axis=(2, 3)))

    @cached_property
    def lost(self) -> float:
        """The share of the ink in the unsolved grid's cells that the solved one lacks."""
        missing = _middles(_beyond(self.before, 2 * self.after)).sum()
        return float(missing / max(_middles(np.maximum(self.before - NOISE, 0)).sum(), PITCH))

    @cached_property
    def crossings(self) -> OnEdges:
        """The tone of a new line that crosses each edge at its middle."""
        return self._new_on_edges(_crossing)

    @cached_property
    def all_crossings(self) -> OnEdges:
        """The same for any line, old or new."""
        return _crossing(self.after), _crossing(self.after.T).T

    @cached_property
    def approaches(self) -> OnEdges:
        """The tone of a new line that may stop at the edge."""
        return self._new_on_edges(_approach)

    @cached_property
    def borders(self) -> OnEdges:
        """The width in cells of a black line with as much ink as runs all along each edge."""
        return _border(self.after), _border(self.after.T).T

    @cached_property
    def marks(self) -> dict[tuple[int, int], tuple[Mark, ...]]:
        """The glyphs in each cell, old and new."""
        return self._read_marks(self.after)

    @cached_property
    def new_marks(self) -> dict[tuple[int, int], tuple[Mark, ...]]:
        """The new glyphs alone, for cells in which a black clue would outshine them."""
        return self._read_marks(self._new_ink)

    def centred_marks(self, big_cells: Iterable[Squares]) -> dict[tuple[int, int], tuple[Mark, ...]]:
        """As `marks`, with the glyph of each cell of several squares in one of them."""
        tones = self.after.copy()
        centre_glyphs(tones, PITCH, big_cells)
        return self._read_marks(tones)

    def _read_marks(self, cells: Floats) -> dict[tuple[int, int], tuple[Mark, ...]]:
        pitch = CANVAS_PITCH
        enlarged = cv2.resize(cells, (self.cols * pitch, self.rows * pitch), interpolation=cv2.INTER_CUBIC)
        tones = np.pad(enlarged.clip(0, 1), pitch)
        grey = cv2.convertScaleAbs(tones, alpha=-255, beta=255)
        canvas = Canvas(tones, grey, pitch, pitch, pitch, self.rows, self.cols, self.picture.scanned)
        edges = measure_edges(canvas)
        inks, _ = read_cells(canvas, edges, measure_fills(canvas, edges)[0], find_circles(canvas))
        return {place: ink.marks for place, ink in inks.items()}

    def _new_on_edges(self, measure: Callable[[Floats], Floats]) -> OnEdges:
        below, right = measure(self.after) - measure(self.before), measure(self.after.T) - measure(self.before.T)
        return np.maximum(below, 0), np.maximum(right.T, 0)

    def new_ink(self, row: int, col: int) -> Floats:
        """The pixels of a cell's middle."""
        return np.asarray(_middles(self._new_ink)[row, col])

    def new_ink_at(self, row: int, col: int, places: Floats) -> Floats:
        """The tones at places near a cell, given on a last axis of two as x and y from its middle."""
        pixels = np.floor((places + np.array([col + 0.5, row + 0.5])) * PITCH).astype(int)
        return np.asarray(self._new_ink[pixels[..., 1], pixels[..., 0]])

    def reach(self, row: int, col: int, down: int, right: int) -> float:
        """How far a line from the middle of a cell runs on in a direction, in cells, less where it ends in a head."""
        y, x, axis = row * PITCH + PITCH // 2, col * PITCH + PITCH // 2, _pixels(ASIDE)
        tones, (along, aside) = (self.after, (y, x)) if down else (self.after.T, (x, y))
        band = tones[along :: down + right, aside - axis : aside + axis][: PITCH // 2 + _pixels(CROSSING)]
        ink = band - np.median(band, axis=1, keepdims=True) > 2 * NOISE
        return float(ink.any(axis=1).sum() - ink.sum(axis=1).max()) / PITCH

    def shaft(self, row: int, col: int) -> tuple[int, int] | None:
        """The step down and right along which an arrow in the cell lies, whichever end is its head."""
        ink = _middles(self.after, RIM * 2 / 3)[row, col]
        ink = ink - np.quantile(ink, 0.2)
        ys, xs = np.nonzero(ink > max(ink.max() / 2, 2 * NOISE))
        if not len(ys):
            return None
        places = np.stack([ys - ys.mean(), xs - xs.mean()], axis=1)
        return max(STEPS, key=lambda step: _length_along(places, step))

    @cached_property
    def _new_ink(self) -> Floats:
        return _beyond(self.after, self.before)


@lru_cache(maxsize=4)  # one example is tried as several genres
def trace(unsolved: Picture, cells: Box, solved: Picture) -> Tracing:
    """`cells` are those of the answer, in the unsolved grid's lattice."""
    before = unsolved.tones(cells, round(cells.width) * PITCH, round(cells.height) * PITCH)
    if (unsolved.rows, unsolved.cols) == (solved.rows, solved.cols):
        return Tracing(solved, cells, before, same_lattice=True)
    return Tracing(solved, _find_cells(unsolved, cells, solved), before, same_lattice=False)


def _find_cells(unsolved: Picture, cells: Box, solved: Picture) -> Box:
    """A solved grid's lattice may be miscounted, lack or gain a band, or run through the middles of the cells."""
    across, down = solved.cols / unsolved.cols, solved.rows / unsolved.rows
    boxes = [
        Box(cells.left * across, cells.top * down, cells.right * across, cells.bottom * down),
        Box(0, 0, solved.cols, solved.rows),
    ]
    boxes += [
        Box(left, top, left + cells.width, top + cells.height)
        for left in _offsets(solved.cols - cells.width)
        for top in _offsets(solved.rows - cells.height)
    ]
    size = round(cells.width) * SEARCH_PITCH, round(cells.height) * SEARCH_PITCH

    def strokes(picture: Picture, box: Box) -> Floats:
        spare = box.width / cells.width / 2
        tones = picture.tones(box.grown(spare), size[0] + SEARCH_PITCH, size[1] + SEARCH_PITCH)
        detail = tones - cv2.blur(tones, (SEARCH_PITCH // 2 + 1,) * 2)
        return np.asarray(detail / (np.linalg.norm(detail) + NOISE))

    wanted = strokes(unsolved, cells)
    return max(boxes, key=lambda box: float((wanted * strokes(solved, box)).sum()))


def _offsets(spare: float) -> list[float]:
    """Where the cells may start in a lattice that has so many more: bands are added at one side or at both."""
    return sorted({0, spare / 2, spare, min(spare, 1), max(spare - 1, 0)}) if spare >= -2 else []


def _pixels(cells: float) -> int:
    return round(cells * PITCH)


def _square(side: float) -> Floats:
    return np.ones((_pixels(side) | 1,) * 2, np.uint8)


def _beyond(tones: Floats, other: Floats) -> Floats:
    return np.asarray(np.maximum(tones - cv2.dilate(other, _square(2 * SLIP)) - NOISE, 0))


def _middles(tones: Floats, rim: float = RIM) -> Floats:
    """By row, column, y and x."""
    inner = slice(_pixels(rim), -_pixels(rim))
    return tones.reshape(len(tones) // PITCH, PITCH, -1, PITCH).transpose(0, 2, 1, 3)[..., inner, inner]


def _strips(tones: Floats, reach: float) -> Floats:
    """The pixels round each horizontal inner edge, by line, column, y and x."""
    half = PITCH // 2
    cells = tones[half:-half].reshape(len(tones) // PITCH - 1, PITCH, len(tones.T) // PITCH, PITCH)
    return cells.transpose(0, 2, 1, 3)[:, :, half - _pixels(reach) : half + _pixels(reach)]


def _crossing(tones: Floats) -> Floats:
    return _line(_strips(tones, CROSSING))


def _approach(tones: Floats) -> Floats:
    return np.asarray(np.maximum(*map(_line, np.split(_strips(tones, 2 * CROSSING), 2, axis=2))))


def _line(strips: Floats) -> Floats:
    """By how much a line down the middle of each strip is darker than the ground on both its sides."""
    through = strips.min(axis=2)
    half, axis, aside = PITCH // 2, _pixels(AXIS), _pixels(ASIDE)
    ground = np.maximum(through[..., half - aside : half].min(axis=-1), through[..., half : half + aside].min(axis=-1))
    return np.asarray(_above(through[..., half - axis : half + axis].max(axis=-1), ground))


def _border(tones: Floats) -> Floats:
    profile = np.quantile(_strips(tones, BORDER)[..., _pixels(END) : -_pixels(END)], 0.25, axis=-1)
    half = profile.shape[-1] // 2
    ground = np.maximum(profile[..., :half].min(axis=-1), profile[..., half:].min(axis=-1))[..., None]
    return np.asarray(_above(profile, ground).sum(axis=-1) / PITCH)


def _above(tones: Floats, ground: Floats) -> Floats:
    """The tones as they would be on white."""
    return np.asarray(np.maximum(tones - ground, 0) / np.maximum(1 - ground, LEAST_HEADROOM))


def _length_along(places: Floats, step: tuple[int, int]) -> float:
    """How long the ink is along an axis through its middle, less how lopsided it is about it."""
    along, aside = (places @ way / np.hypot(*step) for way in (step, (step[1], -step[0])))
    return float(np.ptp(along[np.abs(aside) <= max(np.abs(aside).min(), 1)]) - 2 * abs(aside.max() + aside.min()))
