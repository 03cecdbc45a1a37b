"""Find the points of a picture where lines cross or dots stand, at one scale."""

from dataclasses import dataclass
from itertools import chain

import cv2
import numpy as np

from ..geometry import Floats, Image

# Lengths are in pixels of the level searched, so each level finds strokes twice as coarse as the one before.
DASH_GAP = 5
STROKE_WIDTH = 5
STROKE_LENGTH = 17  # more than the height of prose
DOT_CLEARANCE = 3
NODE_SIZE = 8
SLACK = 2  # by which a node may miss its expected place

STROKE_CONTRAST = 4  # grey levels
DOT_CONTRAST = 24


@dataclass(frozen=True, eq=False)
class Landmarks:
    scale: int  # page pixels to one of the level
    points: Floats  # (n, 2), in pixels of the level
    dotted: Floats  # by number: the point is a dot, and no crossing
    numbers: Image  # each point's number, from 1, on the pixels round it
    strokes: Image  # a mask

    def numbers_at(self, places: Floats) -> Floats:
        return _picked(self.numbers, places)

    def strokes_at(self, places: Floats) -> Floats:
        return np.asarray(_picked(self.strokes, places) > 0)


def find_landmarks(image: Image, scale: int) -> Landmarks:
    across, down = _strokes(image, upright=False), _strokes(image, upright=True)
    strokes = cv2.dilate(cv2.max(across, down), _box(3, 3))
    dots = cv2.subtract(_dots(image), strokes)  # not those of a dotted line
    points = _centres(cv2.max(cv2.min(across, down), dots))
    xs, ys = points.astype(int).T
    numbers = np.zeros(image.shape, np.uint16)
    numbers[ys, xs] = np.arange(1, len(points) + 1)
    spread = cv2.dilate(numbers, _box(2 * SLACK + 1, 2 * SLACK + 1))
    return Landmarks(scale, points, np.append(False, dots[ys, xs] > 0), spread, strokes)


def _picked(image: Image, places: Floats) -> Floats:
    """The pixels at places with x and y on their last axis; 0 outside the image."""
    xs, ys = places[..., 0].astype(int), places[..., 1].astype(int)
    inside = (xs >= 0) & (xs < image.shape[1]) & (ys >= 0) & (ys < image.shape[0])
    return np.asarray(image[ys * inside, xs * inside] * inside)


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
    boxes = np.fromiter(chain.from_iterable(map(cv2.boundingRect, contours)), float).reshape(-1, 4)
    boxes = boxes[boxes[:, 2:].max(axis=1) <= NODE_SIZE]
    return np.asarray(boxes[:, :2] + boxes[:, 2:] / 2)
