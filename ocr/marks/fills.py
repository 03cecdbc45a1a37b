"""The ground of each cell."""

import numpy as np

from ..geometry import Floats
from .canvas import Canvas
from .edge_weights import Edges

# All in cells.
CORNER_INSET = 0.09
CORNER_DEPTH = 0.06
CORNER_LENGTH = 0.17
TILE_GAP = 0.17  # the widest, between a line and a square that reaches the corners

PLAIN = 0.035  # tones this close are the same ground
BARE_RIM = 0.4  # a cell with plain ground on this share of its corners is not filled


def measure_fills(canvas: Canvas, edges: Edges) -> tuple[Floats, Floats, Floats]:
    """The tone, colour and unevenness of each cell's ground, judged in its corners, which large marks leave free."""
    inset, depth, length = (canvas.pixels(size) for size in (CORNER_INSET, CORNER_DEPTH, CORNER_LENGTH))
    down, across = np.nonzero(np.minimum(*np.mgrid[:length, :length]) < depth)
    down, across = down[::2], across[::2]
    rows, cols = np.mgrid[: canvas.rows, : canvas.cols]
    tops = canvas.top + rows * canvas.pitch + np.maximum(edges.horizontal.after[:-1], inset)
    bottoms = canvas.top + (rows + 1) * canvas.pitch - np.maximum(edges.horizontal.before[1:], inset) - 1
    lefts = canvas.left + cols * canvas.pitch + np.maximum(edges.vertical.after[:-1].T, inset)
    rights = canvas.left + (cols + 1) * canvas.pitch - np.maximum(edges.vertical.before[1:].T, inset) - 1
    ys = np.stack([tops[..., None] + down] * 2 + [bottoms[..., None] - down] * 2, axis=2)
    xs = np.stack([lefts[..., None] + across, rights[..., None] - across] * 2, axis=2)
    rim = canvas.tones[ys, xs]
    corners = np.median(rim, axis=-1)
    # A ship's end fills two corners and a light digit may sit in one: the second lightest is the ground in both cases.
    chosen = np.argsort(corners, axis=-1)[..., 1]
    fills = corners[rows, cols, chosen]
    colours = np.empty((*fills.shape, 3))
    colours[:] = np.atleast_3d(np.median(canvas.colour[ys[rows, cols, chosen], xs[rows, cols, chosen]], axis=2)) / 255

    # Large marks reach into the corners too, and so does an outline just inside the cell; but a fill is all over it.
    plain = np.unravel_index(np.argsort(fills, axis=None)[fills.size // 5], fills.shape)
    middles = canvas.middles(canvas.inside, canvas.pitch // 4, step=4)
    clear_middle = (np.abs(middles - fills[plain]) < PLAIN).all(axis=(1, 3))
    clear_rim = (np.abs(rim - fills[plain]) < PLAIN).mean(axis=(-1, -2)) > BARE_RIM
    unfilled = (clear_middle | clear_rim) & (fills > fills[plain] + 2 * PLAIN)
    fills[unfilled], colours[unfilled] = fills[plain], colours[plain]
    # The edge of a tile may run through the corners, which then differ though no shadow lies on them.
    return fills, colours, np.where(_are_tiles(canvas, float(fills[plain])), 0, np.ptp(corners, axis=-1))


def _are_tiles(canvas: Canvas, plain: float) -> Floats:
    """Whether a lighter gap parts each cell's middle from all four of its lines."""
    pitch, zone = canvas.pitch, canvas.pixels(TILE_GAP)
    cells = canvas.inside.reshape(canvas.rows, pitch, canvas.cols, pitch)
    mean = np.zeros(pitch, np.float32)  # as a product, which is several times faster
    mean[zone:-zone] = 1 / (pitch - 2 * zone)
    down = (cells @ mean).swapaxes(1, 2)
    across = (mean @ cells.reshape(canvas.rows, pitch, -1)).reshape(down.shape)
    inwards = np.stack([down, down[..., ::-1], across, across[..., ::-1]])
    gaps, insides = inwards[..., :zone].min(axis=-1), inwards[..., zone]
    return np.asarray(((insides > plain + 2 * PLAIN) & (gaps < (insides + plain) / 2)).all(axis=0))
