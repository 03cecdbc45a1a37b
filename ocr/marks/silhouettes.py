"""Plain geometry of a mark's outline, for shapes that are no glyphs: ships, markers, tiles."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..drawing import Silhouette
from ..geometry import Image

CORNER = 0.16  # of the shorter side: a semicircle leaves most of such a corner square empty
SMALLEST_ARROW = 6  # in pixels
LEAST_SYMMETRY = 0.75  # the share of an arrow that its mirror image covers

# As shares of the width of an arrow's head.
NECK = 0.75  # the head ends where the width has fallen to this
SHORTEST_HEAD = 0.3
STRAIGHT_FLANK = (0.15, 0.56)  # the width at a third of the head's length: a third, where a round end has far more

NARROWEST_HEAD = 0.35  # of the width of the whole mark


def find_outlines(mask: Image) -> Sequence[Image]:
    return cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def fill_holes(mask: Image) -> Image:
    return cv2.drawContours(mask.copy(), find_outlines(mask), -1, 1, cv2.FILLED)


def measure_silhouette(filled: Image, outlines: Sequence[Image], may_point: bool) -> Silhouette:
    """`filled` is cropped to the mark."""
    hull = cv2.convexHull(np.concatenate(outlines))
    hull_area = cv2.contourArea(hull) + cv2.arcLength(hull, closed=True) / 2 + 1
    size = max(round(CORNER * min(filled.shape)), 1)
    north_west, north_east, south_east, south_west = (
        cv2.countNonZero(corner) > 0.5 * size * size
        for corner in (filled[:size, :size], filled[:size, -size:], filled[-size:, -size:], filled[-size:, :size])
    )
    return Silhouette(
        convexity=cv2.countNonZero(filled) / hull_area,
        square_corners=(north_west, north_east, south_east, south_west),
        hub=(_fullest(filled, 0), _fullest(filled, 1)),
        points=_pointing(filled, "←→") + _pointing(filled.T, "↑↓") if may_point else "",
    )


def _fullest(filled: Image, axis: int) -> float:
    sums = cv2.reduce(filled, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S)
    return (int(sums.argmax()) + 0.5) / sums.size


def _pointing(filled: Image, arrows: str) -> str:
    """What tapers at both ends, as a plus or a diamond does, points neither way."""
    height = len(filled)
    if min(filled.shape) < SMALLEST_ARROW:
        return ""
    middle = filled[height // 2 - 1 - height // 12 : height // 2 + 1 + height // 12]
    widths = (height - filled.argmax(axis=0) - filled[::-1].argmax(axis=0)).tolist()
    leftwards = 1 in middle[:, 0].tolist() and _starts_with_head(widths, height)
    rightwards = 1 in middle[:, -1].tolist() and _starts_with_head(widths[::-1], height)
    return arrows[rightwards] if leftwards != rightwards and _is_symmetric(filled) else ""


def _starts_with_head(widths: Sequence[int], height: int) -> bool:
    head, widest = [], 0
    for width in widths:
        if width < NECK * widest:
            break
        head.append(width)
        widest = width if width > widest else widest
    depth = next(at for at, width in enumerate(head) if width >= 0.95 * widest)
    least, most = STRAIGHT_FLANK
    is_large = depth >= SHORTEST_HEAD * widest and widest >= NARROWEST_HEAD * height
    return is_large and least < head[depth // 3] / widest < most


def _is_symmetric(filled: Image) -> bool:
    """About its middle row."""
    spread = cv2.dilate(np.ascontiguousarray(filled), np.ones((3, 1), np.uint8))
    return bool(np.count_nonzero(filled[::-1] & spread) > LEAST_SYMMETRY * np.count_nonzero(filled))
