"""Small operations on pictures, which are BGR or grey."""

import cv2
import numpy as np

from ..geometry import Image


def shrunk(picture: Image, long_side: int) -> Image:
    """The picture with at most this long a side, covering the same area."""
    height, width = picture.shape[:2]
    scale = long_side / max(height, width)
    if scale >= 1:
        return picture
    # Halving is several times faster than averaging by any other factor.
    while max(picture.shape[:2]) > 1.5 * long_side and min(picture.shape[:2]) > 1:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(picture, (max(1, round(width * scale)), max(1, round(height * scale))))


def to_grey(picture: Image) -> Image:
    return picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)


def to_bgr(picture: Image) -> Image:
    return picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)


def without_idle_colour(picture: Image) -> Image:
    """One channel for a BGR picture that is all grey, which makes every later step faster."""
    if picture.ndim == 2:
        return picture
    blue, green, red = cv2.split(picture)
    return picture if cv2.norm(blue, green, cv2.NORM_INF) or cv2.norm(green, red, cv2.NORM_INF) else green


def to_ink_grey(picture: Image) -> Image:
    """Grey in which coloured print is darker than its brightness alone would make it."""
    if picture.ndim == 2:
        return picture
    blue, green, red = cv2.split(picture)
    return cv2.addWeighted(to_grey(picture), 0.5, cv2.min(cv2.min(blue, green), red), 0.5, 0)


def stretched(picture: Image, black: float, white: float) -> Image:
    gain = 255 / max(white - black, 1)
    return cv2.addWeighted(picture, gain, picture, 0, -black * gain)


def level_at(grey: Image, share: float) -> int:
    """The grey level that this share of the pixels does not exceed."""
    counts = cv2.calcHist([grey], [0], None, [256], [0, 256]).ravel().cumsum(dtype=float)
    return int(np.searchsorted(counts, share * counts[-1]))


def middle_of(picture: Image) -> Image:
    rows, cols = picture.shape[0] // 8, picture.shape[1] // 8
    return picture[rows : picture.shape[0] - rows, cols : picture.shape[1] - cols]


def square(side: float) -> Image:
    return np.ones((int(side) | 1,) * 2, np.uint8)
