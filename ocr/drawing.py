"""What is drawn in and round a lattice, with no idea of what it means.

Places are measured in cells from the lattice's top left corner, so marks in the margins have coordinates below 0 or
beyond the grid. Tones run from 0 for white to 1 for black.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .geometry import Box, Floats, Image
from .glyphs import Readings
from .lattice import Lattice
from .lettering import Lettering
from .packing import PackedTones
from .page import Word


@dataclass(frozen=True)
class Silhouette:
    """A mark's outline with its holes filled."""

    convexity: float  # its area over that of its convex hull
    square_corners: tuple[bool, bool, bool, bool]  # whether it fills its box's NW, NE, SE and SW corner
    points: str  # "→", "←", "↓" or "↑" if it tapers to a tip as an arrow does
    hub: tuple[float, float]  # where its fullest column and row cross, as shares of its width and height


@dataclass(frozen=True, eq=False)
class Mark:
    """One glyph or pictogram."""

    box: Box
    readings: Readings
    silhouette: Silhouette
    look: Floats  # a small picture of it, for `likeness`
    contrast: float  # of its strongest ink against the ground
    tone: float  # of the inside of its silhouette
    parts: tuple[Mark, ...] = ()  # if it reads as glyphs that touch: those glyphs
    inner: tuple[Mark, ...] = ()  # what is knocked out of it, or stands inside it
    foreign: bool = False  # it stands nearer to another lattice
    colours: tuple[float, ...] = (0.0,) * 6  # BGR of its ink and of its ground, from 0 to 1; 0 on a grey canvas

    @property
    def length(self) -> float:
        return self.box.length

    @property
    def thickness(self) -> float:
        return self.box.thickness

    @property
    def aspect(self) -> float:
        return self.box.width / self.box.height


@dataclass(frozen=True)
class Circle:
    """A circle centred on a cell, an edge or a corner."""

    y: int  # in half cells
    x: int
    radius: float
    slip: float  # how far it is drawn from that place
    tone: float
    inner: tuple[Mark, ...] = ()

    @property
    def cell(self) -> tuple[int, int] | None:
        """The row and column of the cell in whose middle it stands."""
        return (self.y // 2, self.x // 2) if self.y % 2 and self.x % 2 else None


@dataclass(frozen=True)
class CellInk:
    marks: tuple[Mark, ...]
    whole: Mark  # all of the marks taken as one
    look: Floats  # a small picture of the cell's tones
    hue: Floats  # by how much each of B, G and R lies above their mean, in the strongest ink
    backing: float  # the tone that shows between the strokes in the middle, above the ground's
    arms: tuple[tuple[int, int], ...] = ()  # the sides that a line from the middle reaches, as steps down and right


@dataclass(frozen=True)
class Polyomino:
    """A shape made of small squares, as in a bank of shapes."""

    box: Box
    squares: frozenset[tuple[int, int]]


@dataclass(frozen=True, eq=False)
class Closeup:
    """The grid's tones as printed. `marks/closeup.py` measures them again for rarer kinds of ink."""

    packed: PackedTones
    pitch: int
    left: int  # the pixel at which the lattice starts
    top: int

    def from_cell(self, row: int, col: int) -> Closeup:
        return replace(self, left=self.left + col * self.pitch, top=self.top + row * self.pitch)


@dataclass(frozen=True)
class ListedMarks:
    """The glyphs in each part of a Listing, from left to right. Each part has coordinates of its own."""

    lines: tuple[tuple[tuple[Mark, ...], tuple[Mark, ...]], ...]
    heads: tuple[tuple[Mark, ...], ...]
    bank: tuple[Mark, ...]
    answer: tuple[tuple[Mark, ...], ...]  # in each cell

    @property
    def is_answered(self) -> bool:
        written = [
            any(mark.readings.best.isdigit() or mark.readings.best.isupper() for mark in cell) for cell in self.answer
        ]
        return sum(written) > len(written) / 2 and any(
            mark.readings.best != "O" for cell in self.answer for mark in cell
        )


@dataclass(frozen=True, eq=False)
class Drawing:
    lattice: Lattice
    horizontal: Floats  # (rows + 1, cols): each edge's weight, as the width in cells of a black line with as much ink
    vertical: Floats  # (rows, cols + 1)
    fills: Floats  # (rows, cols): the tone of each cell's ground
    colours: Floats  # (rows, cols, 3): the same in BGR, from 0 to 1
    unevenness: Floats  # (rows, cols): the range of that tone over the cell's corners
    cells: Mapping[tuple[int, int], CellInk] = field(default_factory=dict)
    diagonals: frozenset[tuple[int, int]] = frozenset()  # cells split from the top left to the bottom right
    circles: tuple[Circle, ...] = ()
    margin: tuple[Mark, ...] = ()
    polyominoes: tuple[Polyomino, ...] = ()
    words: tuple[Word, ...] = ()  # the prose nearby, with boxes in cells
    neighbours: tuple[Box, ...] = ()  # the page's other lattices, in cells
    lettering: Lettering = field(default_factory=Lettering)  # of the whole page
    scanned: bool = False
    inverted: bool = False
    typeset: bool = False  # rendered from a PDF's own text and lines, so there is no dirt or glare on it
    closeup: Closeup | None = None
    swatches: Image | None = None  # (rows, cols, side, side, 3): a small BGR picture of each cell
    listed: ListedMarks | None = None  # of a Listing, which has no other marks

    @property
    def rows(self) -> int:
        return self.lattice.rows

    @property
    def cols(self) -> int:
        return self.lattice.cols

    @property
    def frame(self) -> Box:
        return Box(0, 0, self.cols, self.rows)
