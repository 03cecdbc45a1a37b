"""Guess single cells from which a lattice might be grown: squares of line crossings or of dots."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..geometry import Floats, Image
from .canvas import Canvas

# Lengths are in pixels of the level searched, so each level finds strokes twice as coarse as the one before.
DASH_GAP = 5
STROKE_WIDTH = 5
STROKE_LENGTH = 17  # more than the height of prose
DOT_CLEARANCE = 4
PITCHES = range(7, 130)
COARSE_PITCH = 11  # closer nodes are left to the level before
NODE_SIZE = 8
SLACK = 2  # by which a node may miss its expected place

STROKE_CONTRAST = 4  # grey levels
DOT_CONTRAST = 24
MAX_ASPECT = 1.35
MIN_SUPPORT = 8  # of the 5 x 5 nodes round a seed


@dataclass(frozen=True, eq=False)
class Seeds:
    """Likely cells, the likeliest first."""

    corners: Floats  # (n, 2): top left, in page pixels
    rights: Floats  # (n, 2): the step to the top right corner
    downs: Floats

    @cached_property
    def pitches(self) -> Floats:
        return np.asarray((self.rights[:, 0] + self.downs[:, 1]) / 2)

    @cached_property
    def cells(self) -> Floats:
        """(n, 2, 2, 2): each seed as a mesh of its own."""
        upper = np.stack([self.corners, self.corners + self.rights], axis=1)
        return np.stack([upper, upper + self.downs[:, None]], axis=1)


def find_seeds(canvas: Canvas) -> Seeds:
    found = [np.empty((0, 7))]
    for level, image in enumerate(canvas.levels[1:], start=1):
        table = _image_to_seed_table(image, PITCHES.start if level == 1 else COARSE_PITCH)
        table[:, :6] *= 2**level
        found.append(table)
    table = np.concatenate(found)
    table = table[np.lexsort((table[:, 2], -table[:, 6]))]
    return Seeds(table[:, 0:2], table[:, 2:4], table[:, 4:6])


def _image_to_seed_table(image: Image, least_pitch: int) -> Floats:
    """A row for each seed: corner, step right, step down, and its support."""
    points = _centres(_crossings(image) | _dots(image))
    marks = np.zeros(image.shape, np.uint16)
    xs, ys = points.astype(int).T
    marks[ys, xs] = np.arange(1, len(points) + 1)
    marks = cv2.dilate(marks, _box(2 * SLACK + 1, 2 * SLACK + 1))
    right, down = _next_along(marks, xs, ys), _next_along(marks.T, ys, xs)
    paired = (right >= 0) & (down >= 0)
    corners = points[paired]
    to_right, to_below = points[right[paired]] - corners, points[down[paired]] - corners
    tables = []
    # The next node is two cells away along a domino, and half a cell away where a drawn loop crosses the line.
    for wide, high in ((1, 1), (0.5, 1), (1, 0.5), (2, 2), (2, 1), (1, 2)):
        rights, downs = to_right * wide, to_below * high
        shorter, longer = np.minimum(rights[:, 0], downs[:, 1]), np.maximum(rights[:, 0], downs[:, 1])
        square = (longer <= MAX_ASPECT * shorter) & (shorter >= least_pitch)
        support = _support(marks, corners[square], rights[square], downs[square])
        table = np.column_stack([corners[square], rights[square], downs[square], support])
        tables.append(table[support >= MIN_SUPPORT])
    return np.concatenate(tables)


def _box(width: int, height: int) -> Image:
    return np.ones((height, width), np.uint8)


def _crossings(image: Image) -> Image:
    return cv2.bitwise_and(_strokes(image, upright=False), _strokes(image, upright=True))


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


def _support(marks: Image, corners: Floats, rights: Floats, downs: Floats) -> Floats:
    across, down = (np.mgrid[-2:3, -2:3]).reshape(2, 1, -1, 1)
    places = (corners[:, None] + across * rights[:, None] + down * downs[:, None]).astype(int)
    within = np.clip(places, 0, np.array(marks.shape[::-1]) - 1)
    hits = (marks[within[..., 1], within[..., 0]] > 0) & (within == places).all(axis=2)
    return np.asarray(hits.sum(axis=1))
