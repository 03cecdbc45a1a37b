"""Boxes and arrays that the reading stages share."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs do not keep an array's element type, so these names only say what is meant.
Image = NDArray[Any]
Floats = NDArray[Any]


class Box(NamedTuple):
    """An upright rectangle, with y growing downwards."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def length(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def thickness(self) -> float:
        return min(self.right - self.left, self.bottom - self.top)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def window(self) -> tuple[slice, slice]:
        """The index of its pixels in an image."""
        left, top, right, bottom = map(round, self)
        return slice(max(top, 0), max(bottom, 0)), slice(max(left, 0), max(right, 0))

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def shifted(self, right: float, down: float) -> Box:
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def union(self, other: Box) -> Box:
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def gap(self, other: Box) -> float:
        """The space between the boxes, across or down, whichever is wider."""
        across = max(self.left, other.left) - min(self.right, other.right)
        return max(across, max(self.top, other.top) - min(self.bottom, other.bottom), 0)

    def overlap(self, other: Box) -> float:
        """The area that both boxes cover."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(width, 0) * max(height, 0)


def stacked(boxes: Iterable[Iterable[float]]) -> Floats:
    """A row for each. `numpy.array` is ten times slower on named tuples."""
    return np.fromiter(chain.from_iterable(boxes), float).reshape(-1, 4)
