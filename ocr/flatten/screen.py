"""Tell screenshots and renders from photos, and dark mode from print."""

import cv2
import numpy as np

from ..geometry import Image
from .pixels import level_at, middle_of, square, to_grey

# Shares of the pixels that have no noise round them. Hard compression leaves a photo some, but at every level.
EVEN_AT_SIXTEEN_LEVELS = 0.45  # a designed gradient
EVEN_AT_THREE_LEVELS = 0.25

STROKE_CONTRAST = 20  # grey levels
LIGHTEST_DARK_GROUND = 120
GROUND_SHARE = 0.2  # of the middle of the picture is at least as light as its ground
DARKEST_GROUND = 60


def is_noiseless(picture: Image) -> bool:
    """Whether much of the picture is perfectly even, as no camera leaves it."""
    step = max(1, max(picture.shape) // 500)
    grey = to_grey(np.ascontiguousarray(picture[::step, ::step]))
    even = grey[cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, square(3)) == 0]
    shares = np.sort(np.bincount(even, minlength=256)) / grey.size
    return bool(shares[-16:].sum() > EVEN_AT_SIXTEEN_LEVELS or shares[-3:].sum() > EVEN_AT_THREE_LEVELS)


def has_light_ink(small: Image) -> bool:
    """Whether nearly all of the ground is dark, and most strokes are lighter than it."""
    grey = to_grey(small)
    if level_at(middle_of(grey), 0.7) > LIGHTEST_DARK_GROUND:
        return False
    ground = cv2.medianBlur(grey, 15)
    lighter = np.count_nonzero(cv2.subtract(grey, ground) > STROKE_CONTRAST)
    darker = np.count_nonzero(cv2.subtract(ground, grey) > STROKE_CONTRAST)
    return bool(lighter > 1.5 * darker) and level_at(middle_of(ground), 1 - GROUND_SHARE) <= LIGHTEST_DARK_GROUND


def with_lightness_inverted(picture: Image) -> Image:
    """Black for white and white for black, with green still green."""
    if picture.ndim == 2:
        return cv2.bitwise_not(picture)
    blue, green, red = cv2.split(picture)
    lightest, darkest = cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red)
    return cv2.merge([cv2.add(cv2.subtract(channel, darkest), 255 - lightest) for channel in (blue, green, red)])


def ground_level(small: Image) -> int:
    """The grey level that should become white: the margins', unless the middle is far darker than they are."""
    grey = to_grey(small)
    middle, whole = level_at(middle_of(grey), 1 - GROUND_SHARE), level_at(grey, 1 - GROUND_SHARE)
    return max(middle, whole if middle > whole / 2 else DARKEST_GROUND)
