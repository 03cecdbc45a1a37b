"""Places and directions on a square grid."""

from __future__ import annotations

import re
from enum import Enum
from functools import cache
from typing import NamedTuple

from ..errors import UsageError


class Direction(Enum):
    N = (-1, 0)
    NE = (-1, 1)
    E = (0, 1)
    SE = (1, 1)
    S = (1, 0)
    SW = (1, -1)
    W = (0, -1)
    NW = (-1, -1)

    __hash__ = object.__hash__  # an enum's own is Python code, and directions are looked up all the time

    def __init__(self, down: int, right: int) -> None:
        self.down, self.right = down, right  # much quicker to read than an enum's value

    @property
    def opposite(self) -> Direction:
        return _OPPOSITES[self]


_OPPOSITES = {way: other for way in Direction for other in Direction if other.value == (-way.down, -way.right)}
ORTHOGONAL = (Direction.N, Direction.E, Direction.S, Direction.W)


class Cell(NamedTuple):
    """Counted from 0 at the top left."""

    row: int
    col: int

    def step(self, direction: Direction, distance: int = 1) -> Cell:
        return Cell(self.row + direction.down * distance, self.col + direction.right * distance)

    @property
    def centre(self) -> Point:
        return Point(2 * self.row + 1, 2 * self.col + 1)

    def edge(self, direction: Direction) -> Point:
        """The middle of this cell's side, or its corner for a diagonal direction."""
        return Point(2 * self.row + 1 + direction.down, 2 * self.col + 1 + direction.right)

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.col + 1}"


class Point(NamedTuple):
    """A cell's centre (odd, odd), a corner (even, even) or the middle of an edge, in half cells from the top left."""

    y: int
    x: int

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The one, two or four cells that meet here; on the frame, some lie outside the grid."""
        return _cells_at(*self)

    def __str__(self) -> str:
        return "/".join(map(str, self.cells))


@cache
def _cells_at(y: int, x: int) -> tuple[Cell, ...]:
    return tuple(Cell(row, col) for row in range((y - 1) // 2, y // 2 + 1) for col in range((x - 1) // 2, x // 2 + 1))


@cache  # rules ask for these again and again, and a named tuple is slow to make
def sides(cell: Cell) -> tuple[tuple[Cell, Point], ...]:
    """The four cells that share an edge with this one, in the grid or not, each with that edge; from the north."""
    return tuple((cell.step(way), cell.edge(way)) for way in ORTHOGONAL)


class Side(Enum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"

    @property
    def heads_columns(self) -> bool:
        return self in (Side.TOP, Side.BOTTOM)


class Line(NamedTuple):
    """A row or a column as seen from one side of the grid."""

    side: Side
    position: int

    def __str__(self) -> str:
        return f"{self.side.value} of {'column' if self.side.heads_columns else 'row'} {self.position + 1}"


def text_to_cell(text: str) -> Cell:
    match = re.fullmatch(r"r([0-9]{1,3})c([0-9]{1,3})", text.lower())
    if not match:
        raise UsageError(f"`{text[:20]}` is not a cell; write r2c5 for row 2, column 5")
    return Cell(int(match[1]) - 1, int(match[2]) - 1)


def text_to_point(text: str) -> Point:
    """One cell names its centre, two their common edge, and four, or two diagonal ones, their common corner."""
    cells = [text_to_cell(name) for name in text.split("/")]
    rows, cols = [cell.row for cell in cells], [cell.col for cell in cells]
    point = Point(min(rows) + max(rows) + 1, min(cols) + max(cols) + 1)
    if not set(cells) <= set(point.cells):
        raise UsageError(f"the cells `{text[:40]}` do not meet; name neighbours, such as r1c1/r1c2")
    return point
