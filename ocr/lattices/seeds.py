"""Guess single cells from which a lattice might be grown: squares of line crossings or of dots."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..geometry import Floats, Image
from .canvas import Canvas, sampling_pattern

# Lengths are in pixels of the level searched, so each level finds strokes twice as coarse as the one before.
DASH_GAP = 5
STROKE_WIDTH = 5
STROKE_LENGTH = 17  # more than the height of prose
DOT_CLEARANCE = 3
PITCHES = range(7, 130, 4)
COARSE_PITCH = 11  # closer nodes are left to the level before
NODE_SIZE = 8
SLACK = 2  # by which a node may miss its expected place

STROKE_CONTRAST = 4  # grey levels
DOT_CONTRAST = 24
MAX_ASPECT = 1.35
MIN_SUPPORT = 8  # of the 5 x 5 nodes round a seed

# The next node is two cells away along a domino, and half a cell away where a drawn loop crosses the line.
_STRIDES = np.array([(1, 1), (0.5, 1), (1, 0.5), (2, 2), (2, 1), (1, 2)])
_AROUND = sampling_pattern(np.arange(-2, 3), np.arange(-2, 3))


@dataclass(frozen=True, eq=False)
class Seeds:
    """Likely cells, the likeliest first."""

    cells: Floats  # (n, 2, 2, 2): each as a mesh of its own, in page pixels
    support: Floats  # how many of the 5 x 5 nodes round it were found
    dotted: Floats  # some of those are dots

    @cached_property
    def pitches(self) -> Floats:
        return np.asarray((self.cells[:, 1, 1] - self.cells[:, 0, 0]).mean(axis=1))

    @cached_property
    def middles(self) -> Floats:
        return np.asarray(self.cells.mean(axis=(1, 2)))


def find_seeds(canvas: Canvas) -> Seeds:
    found = [(np.empty((0, 2, 2, 2)), np.empty(0), np.empty(0, bool))]
    for level, image in enumerate(canvas.levels[1:], start=1):
        seeds = _image_to_seeds(image, PITCHES.start if level == 1 else COARSE_PITCH)
        found.append((seeds.cells * 2**level, seeds.support, seeds.dotted))
    seeds = Seeds(*map(np.concatenate, zip(*found, strict=True)))
    order = np.lexsort((seeds.pitches, -seeds.support))
    return Seeds(seeds.cells[order], seeds.support[order], seeds.dotted[order])


def _image_to_seeds(image: Image, least_pitch: int) -> Seeds:
    across, down = _strokes(image, upright=False), _strokes(image, upright=True)
    dots = cv2.subtract(_dots(image), cv2.dilate(cv2.max(across, down), _box(3, 3)))  # not those of a dotted line
    points = _centres(cv2.max(cv2.min(across, down), dots))
    xs, ys = points.astype(int).T
    marks: Image = np.zeros(image.shape, np.uint16)  # each point's number, from 1, on the pixels round it
    marks[ys, xs] = np.arange(1, len(points) + 1)
    marks = cv2.dilate(marks, _box(2 * SLACK + 1, 2 * SLACK + 1))
    cells = _square_cells(points, _next_along(marks, xs, ys), _next_along(marks.T, ys, xs), least_pitch)
    around = _marks_around(marks, cells)
    support = np.count_nonzero(around, axis=1)
    dotted = np.asarray(np.append(False, dots[ys, xs] > 0)[around].any(axis=1))
    likely = support >= MIN_SUPPORT
    return Seeds(cells[likely], support[likely], dotted[likely])


def _square_cells(points: Floats, right: Floats, below: Floats, least_pitch: int) -> Floats:
    """The squares that each point may span with its next neighbours to the right and below."""
    paired = (right >= 0) & (below >= 0)
    corners = np.tile(points[paired], (len(_STRIDES), 1))
    rights = (_STRIDES[:, :1, None] * (points[right] - points)[paired]).reshape(-1, 2)
    downs = (_STRIDES[:, 1:, None] * (points[below] - points)[paired]).reshape(-1, 2)
    shorter, longer = np.minimum(rights[:, 0], downs[:, 1]), np.maximum(rights[:, 0], downs[:, 1])
    square = (longer <= MAX_ASPECT * shorter) & (shorter >= least_pitch)
    upper = np.stack([corners, corners + rights], axis=1)[square]
    return np.stack([upper, upper + downs[square, None]], axis=1)


def _box(width: int, height: int) -> Image:
    return np.ones((height, width), np.uint8)


def _strokes(image: Image, upright: bool) -> Image:
    """A mask of the long strokes that run one way, dashed or not."""

    def turned(along: int, across: int) -> tuple[int, int]:
        return (across, along) if upright else (along, across)

    smeared = cv2.blur(image, turned(DASH_GAP, 1))
    # The light spreads a pixel further than it retreats, so the border of a fill or a tile counts as a stroke too.
    paper = cv2.erode(cv2.dilate(smeared, _box(*turned(1, STROKE_WIDTH))), _box(*turned(1, STROKE_WIDTH - 2)))
    mask = cv2.threshold(cv2.subtract(paper, smeared), STROKE_CONTRAST, 255, cv2.THRESH_BINARY)[1]
    cores = cv2.erode(mask, _box(*turned(STROKE_LENGTH, 1)))
    return cv2.dilate(cores, _box(*turned(STROKE_LENGTH + 2, 1)))


def _dots(image: Image) -> Image:
    """A mask of the small marks that have clear paper all round them."""
    reach = DOT_CLEARANCE
    padded = cv2.copyMakeBorder(image, reach, reach, reach, reach, cv2.BORDER_CONSTANT, value=(255,))
    across = cv2.erode(padded, _box(2 * reach + 1, 1))[:, reach:-reach]
    down = cv2.erode(padded, _box(1, 2 * reach + 1))[reach:-reach]
    ring = cv2.min(
        cv2.min(across[: -2 * reach], across[2 * reach :]), cv2.min(down[:, : -2 * reach], down[:, 2 * reach :])
    )
    # A stroke of a letter is also darker than its ring, but that ring is not clear.
    dirt = cv2.subtract(cv2.dilate(image, _box(2 * reach + 1, 2 * reach + 1)), ring)
    return cv2.threshold(cv2.subtract(cv2.subtract(ring, image), dirt), DOT_CONTRAST, 255, cv2.THRESH_BINARY)[1]


def _centres(mask: Image) -> Floats:
    contours = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0][: np.iinfo(np.uint16).max]
    boxes = np.array([cv2.boundingRect(contour) for contour in contours], float).reshape(-1, 4)
    boxes = boxes[boxes[:, 2:].max(axis=1) <= NODE_SIZE]
    return np.asarray(boxes[:, :2] + boxes[:, 2:] / 2)


def _next_along(marks: Image, xs: Floats, ys: Floats) -> Floats:
    """The index of the first point to the right of each, or -1."""
    ahead = xs[:, None] + np.array(PITCHES)
    seen = marks[ys[:, None], np.minimum(ahead, marks.shape[1] - 1)] * (ahead < marks.shape[1])
    return np.asarray(seen[np.arange(len(xs)), (seen > 0).argmax(axis=1)].astype(int) - 1)


def _marks_around(marks: Image, cells: Floats) -> Floats:
    """(n, 25): the points found on the nodes round each cell's first corner."""
    corners = cells[:, 0, 0]
    frames = np.stack([corners.T, (cells[:, 0, 1] - corners).T, (cells[:, 1, 0] - corners).T], axis=2)
    xs, ys = (frames @ _AROUND).astype(int)
    inside = (xs >= 0) & (xs < marks.shape[1]) & (ys >= 0) & (ys < marks.shape[0])
    return np.asarray(marks[ys * inside, xs * inside] * inside)
