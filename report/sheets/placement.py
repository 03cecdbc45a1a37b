"""Where a grid lies on its page."""

import math
from dataclasses import dataclass

from ..figure.shapes import Xy
from ..model import Corners


@dataclass(frozen=True)
class Placement:
    """Maps lengths in cells to the page, cell by cell, so that drawings follow perspective and curl."""

    corners: Corners

    @classmethod
    def upright(cls, left: float, top: float, pitch: float) -> "Placement":
        return cls(tuple(tuple((left + col * pitch, top + row * pitch) for col in (0, 1)) for row in (0, 1)))

    def to_page(self, point: Xy) -> Xy:
        """Beyond the grid, its nearest cell is continued."""
        x, y = point
        row = min(max(math.floor(y), 0), len(self.corners) - 2)
        col = min(max(math.floor(x), 0), len(self.corners[0]) - 2)
        top, bottom = (_between(line[col], line[col + 1], x - col) for line in self.corners[row : row + 2])
        return _between(top, bottom, y - row)

    def axes(self, point: Xy) -> tuple[Xy, Xy]:
        """One cell to the right and one cell down, as vectors on the page near this point."""
        x, y = point
        left, right, top, bottom = map(self.to_page, ((x - 0.5, y), (x + 0.5, y), (x, y - 0.5), (x, y + 0.5)))
        return (right[0] - left[0], right[1] - left[1]), (bottom[0] - top[0], bottom[1] - top[1])

    def pitch(self, point: Xy) -> float:
        return sum(math.hypot(*axis) for axis in self.axes(point)) / 2


def _between(start: Xy, end: Xy, share: float) -> Xy:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
