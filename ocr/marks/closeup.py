"""Measuring a Drawing again, for kinds of ink that few grids have: it costs nothing until a reader asks for one."""

from dataclasses import replace

import cv2
import numpy as np

from ..drawing import Closeup, Drawing
from ..geometry import Floats
from ..lattice import EXACT, line_shares
from ..packing import PackedTones
from .canvas import Canvas
from .cell_marks import read_cells
from .circles import find_circles
from .edge_weights import measure_edges
from .fills import measure_fills

MARGIN = 0.5  # in cells
SPACED_MARGIN = 1.75  # round separate boxes, whose lines may end in results
MOST_DRIFT = 0.3  # in cells; a lattice that is further from an even one has uneven cells
TONE_STEP = 4  # of 255


def canvas_to_closeup(canvas: Canvas, reach: float = MARGIN) -> Closeup:
    tones, margin = canvas.tones if canvas.printed is None else canvas.printed, canvas.pixels(reach)
    size = canvas.cols * canvas.pitch + 2 * margin, canvas.rows * canvas.pitch + 2 * margin
    shift = np.array([[1.0, 0, margin - canvas.left], [0, 1, margin - canvas.top]])
    part = cv2.warpAffine(tones, shift, size, flags=cv2.INTER_NEAREST)
    return Closeup(PackedTones(part, TONE_STEP), canvas.pitch, margin, margin)


def drawing_to_canvas(drawing: Drawing) -> Canvas | None:
    """The grid as printed, in tones that the caller may change."""
    if not (closeup := drawing.closeup):
        return None
    tones = closeup.packed.unpacked()
    tones = tones if drawing.scanned else _evened(tones, closeup, drawing.lattice.nodes)
    place = closeup.pitch, closeup.left, closeup.top, drawing.rows, drawing.cols
    return Canvas(tones, np.empty((0, 0), np.uint8), *place, drawing.scanned)


def _evened(tones: Floats, closeup: Closeup, nodes: Floats) -> Floats:
    """Lines that run beside the grid's own pull the lattice towards them. On a flat page, the frame shows how far."""
    rows, cols = nodes.shape[0] - 1, nodes.shape[1] - 1
    first = np.array([np.median(nodes[:, 0, 0]), np.median(nodes[0, :, 1])])
    last = np.array([np.median(nodes[:, -1, 0]), np.median(nodes[-1, :, 1])])
    even = np.stack(np.meshgrid(np.arange(cols + 1), np.arange(rows + 1)), axis=-1)
    drift = ((nodes - first) / (last - first) * (cols, rows) - even).astype(np.float32)
    if not EXACT < np.abs(drift).max() <= MOST_DRIFT:
        return tones
    ys, xs = (np.arange(length, dtype=np.float32) for length in tones.shape)
    down = line_shares((ys - closeup.top) / closeup.pitch, rows).astype(np.float32)
    across = line_shares((xs - closeup.left) / closeup.pitch, cols).astype(np.float32)
    right, below = (down @ (closeup.pitch * drift[..., axis]) @ across.T for axis in (0, 1))
    return cv2.remap(tones, xs - right, ys[:, None] - below, cv2.INTER_LINEAR)


def remeasured(drawing: Drawing, canvas: Canvas) -> Drawing:
    """The drawing with its inside taken from a canvas on which some ink has been erased."""
    canvas = replace(canvas, colour=cv2.convertScaleAbs(canvas.tones, alpha=-255, beta=255))
    edges = measure_edges(canvas)
    fills, _, unevenness = measure_fills(canvas, edges)
    circles = find_circles(canvas)
    cells, diagonals = read_cells(canvas, edges, fills, circles)
    return replace(
        drawing,
        horizontal=edges.horizontal.weight,
        vertical=edges.vertical.weight.T,
        fills=fills,
        unevenness=unevenness,
        cells=cells,
        diagonals=diagonals,
        circles=circles,
    )
