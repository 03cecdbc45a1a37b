"""The vocabulary: five kinds of mark, placed on the puzzle's grid. Cells beyond the grid hold its outside clues."""

from dataclasses import dataclass
from enum import Enum, auto

from ...solve.grid import Cell, Direction, Point
from ...solve.puzzle import Symbol


class Ink(Enum):
    """Why a mark is there. Each output chooses its colour."""

    GRID = auto()
    GIVEN = auto()
    ANSWER = auto()
    TINT = auto()  # the quiet part of an answer: inside the loop, or left empty
    KEY = auto()
    DOUBT = auto()
    ALERT = auto()


class Piece(Enum):
    """What a solver places that is never printed as a clue."""

    STAR = auto()
    TENT = auto()
    MINE = auto()
    BULB = auto()


@dataclass(frozen=True)
class Shade:
    cell: Cell
    ink: Ink


@dataclass(frozen=True)
class Value:
    cell: Cell
    text: str
    ink: Ink
    corner: Direction | None = None  # written small in this corner of the cell


@dataclass(frozen=True)
class Segment:
    """A line from a cell's centre to its side or corner."""

    cell: Cell
    towards: Direction
    ink: Ink


@dataclass(frozen=True)
class Border:
    edge: Point
    ink: Ink


@dataclass(frozen=True)
class Sign:
    """A symbol, a piece or an arrow."""

    point: Point
    symbol: Symbol | Piece | Direction
    ink: Ink


Mark = Shade | Value | Segment | Border | Sign
