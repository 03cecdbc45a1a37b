"""A lattice and its margins redrawn with square cells of a fixed size."""

from dataclasses import dataclass, replace
from functools import reduce
from math import ceil, floor

import cv2
import numpy as np

from ..flatten.pixels import to_bgr, to_grey, without_idle_colour
from ..geometry import Box, Floats, Image
from ..lattice import EXACT, Lattice, OutlinedGrid
from ..page import Page
from .cage_borders import MAGNIFICATION, find_cages, redraw_cages

PITCH = 64  # in pixels
LARGE_GRID_PITCH = 48
LARGE_GRID_CELLS = 400
PULL = 0.1  # in cells
UNBROKEN = 0.1  # the share of its length over which a line may be paler
BOX_RIM = 0.07  # of a box: its line and the blur of that
RULED_LINE = 0.03  # in cells
SHAPE_RIM = 0.12  # in cells: the most that a shape's outline and its blur take
SOFTENING = 0.45  # pixels, as a warp leaves on average; quite sharp hairlines break where they meet a stroke
MESH_STEP = 8  # the warp is computed at every so many pixels, and is linear between them


@dataclass(frozen=True, eq=False)
class Canvas:
    tones: Floats
    colour: Image  # BGR, or for speed grey if it has no colour; empty in a canvas made from a close-up
    pitch: int
    left: int  # the pixel at which the lattice starts
    top: int
    rows: int
    cols: int
    scanned: bool
    printed: Floats | None = None  # the tones before cages or boxes were redrawn

    @property
    def inside(self) -> Floats:
        return self.tones[self.top : self.top + self.rows * self.pitch, self.left : self.left + self.cols * self.pitch]

    @property
    def has_colour(self) -> bool:
        return self.colour.ndim == 3

    @property
    def frame(self) -> Box:
        """The lattice, in cells."""
        return Box(0, 0, self.cols, self.rows)

    def middles(self, image: Floats, border: int, step: int = 1) -> Floats:
        """An image of the lattice's inside by row, y, column and x, without so many pixels round each cell."""
        cells = image.reshape(self.rows, self.pitch, self.cols, self.pitch)
        return cells[:, border:-border:step, :, border:-border:step]

    def pixels(self, cells: float) -> int:
        return round(cells * self.pitch)

    def to_cells(self, box: Box) -> Box:
        left, top, pitch = self.left, self.top, self.pitch
        return Box(
            (box.left - left) / pitch, (box.top - top) / pitch, (box.right - left) / pitch, (box.bottom - top) / pitch
        )

    def window(self, box: Box) -> tuple[slice, slice]:
        """The pixels of a box that is measured in cells."""
        left, right = (max(self.left + self.pixels(x), 0) for x in (box.left, box.right))
        top, bottom = (max(self.top + self.pixels(y), 0) for y in (box.top, box.bottom))
        return slice(top, bottom), slice(left, right)

    def rule(self, image: Floats, ink: float, width: float) -> None:
        """Draws the lattice's lines on an image of the canvas's size."""
        half = width / 2
        for row in range(self.rows + 1):
            image[self.window(Box(0, row, self.cols, row).grown(half))] = ink
        for col in range(self.cols + 1):
            image[self.window(Box(col, 0, col, self.rows).grown(half))] = ink


def lattice_to_canvas(page: Page, lattice: Lattice, window: Box, pitch: int = PITCH) -> Canvas:
    """`window` is the part to redraw, in cells. Dashed cages become thick borders, and separate boxes a grid."""
    pitch = pitch if lattice.rows * lattice.cols <= LARGE_GRID_CELLS else LARGE_GRID_PITCH
    canvas = _redrawn(page, lattice, window, pitch)
    if isinstance(lattice, OutlinedGrid):
        return _without_outlines(canvas, lattice)
    if lattice.gap:
        return _without_gaps(canvas, _redrawn(page, lattice, canvas.frame, MAGNIFICATION * pitch), lattice.gap)
    if find_cages(canvas.inside, pitch) is None:
        return canvas
    lattice = _on_unbroken_lines(lattice, canvas)
    canvas = _redrawn(page, lattice, window, pitch)
    if cages := find_cages(canvas.inside, pitch):
        magnified = _redrawn(page, lattice, canvas.frame, MAGNIFICATION * pitch)
        canvas = replace(canvas, colour=to_bgr(canvas.colour))
        redraw_cages(canvas.colour[canvas.window(canvas.frame)], to_bgr(magnified.colour), cages)
    return replace(canvas, tones=_colour_to_tones(canvas.colour, page.scanned), printed=canvas.tones)


def _without_gaps(canvas: Canvas, magnified: Canvas, gap: float) -> Canvas:
    """The inside of each box is enlarged to fill its cell."""
    canvas, magnified = (replace(each, colour=to_bgr(each.colour)) for each in (canvas, magnified))
    for row, col in np.ndindex(canvas.rows, canvas.cols):
        cell = Box(col, row, col + 1, row + 1)
        box = magnified.colour[magnified.window(cell.grown(-gap / 2 - BOX_RIM * (1 - gap)))]
        canvas.colour[canvas.window(cell)] = np.median(box[::4, ::4], axis=(0, 1))
        target = canvas.colour[canvas.window(cell.grown(-BOX_RIM))]
        target[:] = cv2.resize(box, target.shape[1::-1], interpolation=cv2.INTER_AREA)
    canvas.rule(canvas.colour, 0, RULED_LINE)
    return replace(canvas, tones=_colour_to_tones(canvas.colour, canvas.scanned), printed=canvas.tones)


def _without_outlines(canvas: Canvas, grid: OutlinedGrid) -> Canvas:
    """Only what is written in each shape is kept. Its outline ends at the depth where its ink does."""
    frame = canvas.window(canvas.frame)
    colour, tones = canvas.colour[frame], canvas.tones[frame]
    shapes = np.zeros(tones.shape, np.uint8)
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    for (row, col), outline in grid.outlines.items():
        corners = square + np.array([col, row])
        on_page = grid.nodes[corners[:, 1], corners[:, 0]].astype(np.float32)
        transform = cv2.getPerspectiveTransform(on_page, (corners * canvas.pitch - 0.5).astype(np.float32))
        cv2.fillPoly(shapes, [cv2.perspectiveTransform(outline[None], transform).round().astype(np.int32)], (1,))
    depth = cv2.distanceTransform(shapes, cv2.DIST_L2, 3)
    inks = np.array([tones[(depth > at) & (depth <= at + 1)].mean() for at in range(canvas.pixels(SHAPE_RIM))])
    faded = np.flatnonzero(inks < inks.min() + UNBROKEN * np.ptp(inks))
    rim = min(faded[faded >= inks.argmax()], default=len(inks)) + 0.5
    ink = (depth > rim) & (tones > np.median(tones[depth > rim]) + UNBROKEN)
    patches = cv2.connectedComponents(ink.astype(np.uint8))[1]
    inside = (depth > rim + 2) | (ink & np.isin(patches, patches[depth > rim + 2]))  # without scraps of the outline
    colour[~inside] = np.median(colour[inside], axis=0)
    canvas.rule(canvas.colour, 0, RULED_LINE)
    return replace(canvas, tones=_colour_to_tones(canvas.colour, canvas.scanned), printed=canvas.tones)


def _on_unbroken_lines(lattice: Lattice, canvas: Canvas) -> Lattice:
    """The dashes beside a line pull the lattice towards them."""
    offsets = np.arange(-canvas.pixels(PULL), canvas.pixels(PULL))
    rows, cols = canvas.window(canvas.frame)
    places = []
    for tones, start, count in (
        (canvas.tones[rows].T, canvas.left, canvas.cols),
        (canvas.tones[:, cols], canvas.top, canvas.rows),
    ):
        lines = np.arange(count + 1)
        steady = np.quantile(tones[start + lines[:, None] * canvas.pitch + offsets], UNBROKEN, axis=2)
        ink = steady - steady.min(axis=1, keepdims=True) + 1e-4
        places.append(lines + ink @ (offsets + 0.5) / ink.sum(axis=1) / canvas.pitch)
    return replace(lattice, nodes=lattice.to_page(*np.meshgrid(*places)))


def _redrawn(page: Page, lattice: Lattice, window: Box, pitch: int) -> Canvas:
    steps = pitch // MESH_STEP
    left, top = floor(window.left * steps), floor(window.top * steps)
    part = Box(left, top, ceil(window.right * steps), ceil(window.bottom * steps))
    colour = (_rendered if page.vectors and lattice.drift < EXACT else _warped)(page, lattice, part, steps)
    return Canvas(
        tones=_colour_to_tones(colour, page.scanned),
        colour=colour,
        pitch=pitch,
        left=-left * MESH_STEP,
        top=-top * MESH_STEP,
        rows=lattice.rows,
        cols=lattice.cols,
        scanned=page.scanned,
    )


def _rendered(page: Page, lattice: Lattice, part: Box, steps: int) -> Image:
    """`part` is measured in steps, so many to a cell. Copies of a glyph mostly come out alike to the pixel."""
    step = lattice.pitch / steps
    box = Box(*(side * step for side in part)).shifted(lattice.box.left, lattice.box.top)
    return cv2.GaussianBlur(without_idle_colour(page.detail(box, MESH_STEP / step)), (3, 3), SOFTENING)


def _warped(page: Page, lattice: Lattice, part: Box, steps: int) -> Image:
    xs, ys = np.arange(part.left, part.right), np.arange(part.top, part.bottom)
    mesh = lattice.mesh_to_page((xs + 0.5) / steps, (ys + 0.5) / steps)
    slack = lattice.pitch / steps + 1
    low, high = np.floor(mesh.min(axis=(1, 2)) - slack), np.ceil(mesh.max(axis=(1, 2)) + slack)
    source = page.detail(Box(*map(float, low), *map(float, high)), steps * MESH_STEP / lattice.pitch)
    true_scale = np.array(source.shape[1::-1]) / (high - low)
    coarse = ((mesh - low[:, None, None]) * true_scale[:, None, None] - 0.5).astype(np.float32)
    across, down = (cv2.resize(axis, None, fx=MESH_STEP, fy=MESH_STEP) for axis in coarse)
    return cv2.remap(without_idle_colour(source), across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _colour_to_tones(colour: Image, scanned: bool) -> Floats:
    # The darkest channel has a say, so that bright coloured ink still counts as ink; less so where it is noisy.
    say = 0.12 if scanned else 0.35
    darkest = colour if colour.ndim == 2 else reduce(cv2.min, cv2.split(colour))
    return cv2.addWeighted(to_grey(colour), (say - 1) / 255, darkest, -say / 255, 1.0, dtype=cv2.CV_32F)
