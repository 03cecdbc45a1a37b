"""A page image at several scales, from which patches are cut in the measure of a cell."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..flatten.pixels import level_at
from ..geometry import Floats, Image
from ..page import Page

SMALLEST_LEVEL = 96  # pixels on the shorter side
SAMPLED_PITCH = 52  # pixels; larger cells are sampled from a reduced level, so that no thin line is stepped over


@dataclass(frozen=True, eq=False)
class Pyramid:
    levels: tuple[Image, ...]  # each is half the size of the one before
    scanned: bool
    in_view: Callable[[Floats], Floats] | None

    @classmethod
    def of(cls, page: Page) -> Pyramid:
        levels = [page.image]
        while min(levels[-1].shape) >= 2 * SMALLEST_LEVEL or (len(levels) == 1 and min(page.image.shape) >= 2):
            height, width = (side // 2 for side in levels[-1].shape)
            even = levels[-1][: 2 * height, : 2 * width]
            levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
        return cls(tuple(levels), page.scanned, page.in_view)

    @cached_property
    def size(self) -> Floats:
        return np.array(self.levels[0].shape[::-1])

    @cached_property
    def paper(self) -> float:
        """The grey level of the ground."""
        return float(level_at(self.levels[0][::8, ::8], 0.7))

    def room(self, points: Floats) -> Floats:
        """How far each point is from the nearest side of the picture; negative outside it."""
        rooms = np.minimum(points, self.size - points)
        return np.asarray(np.minimum(rooms[..., 0], rooms[..., 1]))

    def is_padding(self, points: Floats) -> Floats:
        """Whether what is sampled at each point is the white round a tilted picture, and no paper."""
        if self.in_view is None:
            return np.zeros(points.shape[:-1], bool)
        return ~self.in_view(np.clip(points, 1, self.size - 1))

    def shows(self, points: Floats) -> Floats:
        return np.asarray((self.room(points) >= 0) & ~self.is_padding(points))

    @cached_property
    def pitch_limits(self) -> list[int]:
        """The pitches from which the second, third and later levels are sampled."""
        return [SAMPLED_PITCH << level for level in range(len(self.levels) - 1)]

    def patches(self, origins: Floats, along: Floats, across: Floats, pattern: Floats) -> Image:
        """Grey levels at `origin + a * along + b * across`, for each origin and each column (1, a, b) of `pattern`."""
        level = bisect(self.pitch_limits, math.hypot(*along[0].tolist()))
        frames = np.array([origins, along, across]).T.astype(np.float32, order="C")
        if level:
            frames /= 2**level
        frames[..., 0] -= 0.5  # page pixels count from the corner of a pixel, OpenCV from its middle
        places = frames @ pattern
        # Round a screenshot lies paper, or the dots and lines that a tight crop touches would run on as streaks.
        border = cv2.BORDER_REPLICATE if self.scanned else cv2.BORDER_CONSTANT
        return cv2.remap(self.levels[level], places[0], places[1], cv2.INTER_LINEAR, None, border, (self.paper,))


def sampling_pattern(along: Floats, across: Floats) -> Floats:
    """The pattern for `Pyramid.patches` whose samples reshape to (across, along)."""
    a, b = np.meshgrid(along, across)
    return np.stack([np.ones(a.size), a.ravel(), b.ravel()]).astype(np.float32)
