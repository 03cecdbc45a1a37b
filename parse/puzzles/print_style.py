"""How a grid's clues are printed, and which marks are unlike them. Print is uniform; stains and pencil are not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import Self

import numpy as np

from ...ocr.drawing import Drawing, Mark
from ...solve.grid import Cell, Point
from ...solve.puzzle import Symbol
from .characters import DIGITS, LETTERS, fit
from .notes import Contents

# As shares of the print's contrast.
PALE = 0.45
TRANSLUCENT = 0.8  # print would show through a mark that is weaker than this
OTHER_INK = 0.75

# As shares of the print's size.
NOTATION = 0.62  # of the height; a solver's candidates are smaller than this
OTHER_SIZE = 0.13
TOO_SMALL, TOO_LARGE = 0.45, 1.2  # to be what is left of a clue

# As distances between hues, in any channel.
OTHER_HUE = 0.035
HUE_SPREAD = 4  # times the usual distance from the usual hue

# All in cells.
SMALLEST_CLUE = 0.2
SMALLEST_BLOCK = 0.5  # a cross or a square that stands for one
OTHER_RADIUS = 0.025
SAME_PLACE = 0.035
CENTRED = 0.1
ASIDE = 0.3  # from the middle
WHOLE_CELL = 0.85

SURE, HALF_SURE = 0.9, 0.5
FEWEST_PEERS = 3
HANDWRITTEN, PLAINLY_HANDWRITTEN = 0.02, 0.2  # as chances
BLACK = 0.9  # the contrast presumed where nothing shows the print's


@dataclass(frozen=True)
class PrintStyle:
    drawing: Drawing
    kinds: Mapping[Cell, Symbol | None]  # of the marks that read as clues; None for writing and pictures
    has_marks_for_blocks: bool

    @classmethod
    def of(cls, drawing: Drawing, contents: Contents) -> Self:
        kinds: dict[Cell, Symbol | None] = dict.fromkeys(contents.pictograms)
        for cell, clue in contents.clues.items():
            if clue.numbers or clue.letter or clue.arrows:
                kinds[cell] = None
            elif cell not in contents.ground_symbols:
                kinds[cell] = clue.symbol
        blocks = {cell for cell, clue in contents.clues.items() if clue.symbol in (Symbol.BLOCK, Symbol.CROSSING)}
        marked = {cell: kind for cell, kind in kinds.items() if cell in drawing.cells}
        return cls(drawing, marked, not blocks or not blocks <= contents.ground_symbols.keys())

    def is_foreign(self, cell: Cell) -> bool:
        """Whether the cell's ink is plainly not that of the clues."""
        mark = self._mark(cell)
        is_small = mark.length < max(TOO_SMALL * self._sizes[0], SMALLEST_CLUE)
        if is_small or (self._are_notes(cell) and self._legibility(cell) > HALF_SURE):
            return True
        if self.drawing.typeset:
            return mark.contrast < PALE * self._contrast and not (self.is_repeated(cell) or self._is_centred(cell))
        return (mark.contrast < OTHER_INK * self._contrast or self._has_other_hue(cell)) and not self.is_repeated(cell)

    def shows_through(self, cell: Cell) -> bool:
        """Whether the mark is neither a faded clue nor able to hide one."""
        mark, (smallest, largest) = self._mark(cell), self._sizes
        if self._is_centred(cell) and self._legibility(cell) > SURE:
            return False  # it may be a clue in a type of its own
        translucent = mark.contrast < TRANSLUCENT * min(self._contrast, self._weakest)
        if mark.contrast > PALE * self._contrast and mark.length < TOO_SMALL * smallest:
            return True
        return translucent and (mark.length > TOO_LARGE * largest or self._has_other_hue(cell) or self.drawing.typeset)

    def may_be_block(self, cell: Cell) -> bool:
        """Where blocks are filled cells, the ground round a mark shows whether there is one."""
        return self.has_marks_for_blocks and self._mark(cell).length > min(SMALLEST_BLOCK, TOO_SMALL * self._sizes[0])

    def is_intact(self, cell: Cell) -> bool:
        """Whether a clue, however pale, is as large as the others. The only one of its kind may be a mere remnant."""
        others = self._peer_sizes(cell) if cell in self.kinds else []
        return bool(others) and not _stands_out(self._size(cell), others)

    def is_notation(self, cell: Cell) -> bool:
        """Small digits that do not stand in the middle as one number does."""
        is_lone = len(self.drawing.cells[cell].marks) == 1 and not self._mark(cell).parts
        return self._are_notes(cell) and (is_lone or not self._is_centred(cell) or self.is_other_ink(cell))

    def stands_aside(self, cell: Cell) -> bool:
        """Whether it hugs the side of its cell in a picture whose other clues keep to the middle, as a scratch may."""
        if self.drawing.typeset or cell not in self.kinds or abs(self._mark(cell).box.x - cell.col - 0.5) < ASIDE:
            return False
        others = [self._is_centred(other) for other in self.kinds if other != cell]
        return sum(others) > len(others) / 2 and not self.is_repeated(cell)

    def is_stain(self, cell: Cell) -> bool:
        """A shape in another colour or size than the others of its kind, or writing that is only a pale trace."""
        if cell not in self.kinds:
            return False
        mark, peers = self._mark(cell), self._peers(cell)
        if self.kinds[cell] is None:
            is_pale = mark.contrast < PALE * self._contrast and self._legibility(cell) < SURE
            return is_pale and not self.is_repeated(cell)
        if self.drawing.typeset or len(peers) < 2:
            return False
        return self._has_other_hue(cell) or _stands_out(self._size(cell), self._peer_sizes(cell))

    def is_repeated(self, cell: Cell) -> bool:
        """Whether another cell has just such a mark in just that place, as only print has."""
        mark = self._mark(cell)
        own = np.array(mark.box.shifted(-cell.col, -cell.row))
        return mark.thickness > SMALLEST_CLUE and any(
            np.abs(own - ink.whole.box.shifted(-col, -row)).max() < SAME_PLACE
            and abs(ink.whole.contrast / mark.contrast - 1) < OTHER_SIZE
            for (row, col), ink in self.drawing.cells.items()
            if (row, col) != cell
        )

    def is_other_ink(self, cell: Cell) -> bool:
        """Whether a mark that reads as a clue is coloured, weak or shaped as if by hand."""
        if self.drawing.typeset or cell not in self.kinds:
            return False
        mark = self._mark(cell)
        is_weak = mark.contrast < OTHER_INK * self._contrast and not self.drawing.scanned
        return is_weak or self._has_other_hue(cell) or mark.readings.chance("handwriting") > PLAINLY_HANDWRITTEN

    def is_odd(self, cell: Cell) -> bool:
        """Whether anything at all sets it apart from the others."""
        if self.drawing.typeset or cell not in self.kinds:
            return False
        mark, peers = self._mark(cell), self._peers(cell)
        if self.is_other_ink(cell) or mark.readings.chance("handwriting") > HANDWRITTEN:
            return True
        if len(peers) < FEWEST_PEERS:
            return self.kinds[cell] is not None
        is_weak = mark.contrast < OTHER_INK * median(peer.contrast for peer in peers)
        return is_weak or _stands_out(self._size(cell), self._peer_sizes(cell))

    def odd_circles(self, points: Mapping[Point, Symbol]) -> list[Point]:
        """Those of a size that no other has."""
        radii = {Point(each.y, each.x): each.radius for each in self.drawing.circles if (each.y, each.x) in points}
        alike = {
            point: sum(abs(own - other) < OTHER_RADIUS for other in radii.values()) for point, own in radii.items()
        }
        return [point for point in radii if alike[point] == 1 and median(alike.values()) > FEWEST_PEERS]

    def _mark(self, cell: Cell) -> Mark:
        return self.drawing.cells[cell].whole

    def _is_centred(self, cell: Cell) -> bool:
        box = self._mark(cell).box
        return max(abs(box.x - cell.col - 0.5), abs(box.y - cell.row - 0.5)) < CENTRED and box.length < WHOLE_CELL

    def _peers(self, cell: Cell) -> list[Mark]:
        kind = self.kinds[cell]
        inside = [self._mark(other) for other in self.kinds if other != cell and self.kinds[other] is kind]
        return inside + (self._outside if kind is None and len(inside) < 2 * FEWEST_PEERS else [])

    def _size(self, cell: Cell) -> float:
        """A circle's ink may be cut short by the lines, but not its rim."""
        return self._diameters.get(cell, self._mark(cell).box.height)

    def _peer_sizes(self, cell: Cell) -> list[float]:
        inside = [self._size(other) for other in self.kinds if other != cell and self.kinds[other] is self.kinds[cell]]
        return inside + [mark.box.height for mark in self._peers(cell)[len(inside) :]]

    @cached_property
    def _diameters(self) -> dict[tuple[int, int] | None, float]:
        shapes = {cell for cell, kind in self.kinds.items() if kind}
        return {circle.cell: 2 * circle.radius for circle in self.drawing.circles if circle.cell in shapes}

    def _legibility(self, cell: Cell) -> float:
        return min(fit(mark, DIGITS + LETTERS) for mark in self.drawing.cells[cell].marks)

    def _are_notes(self, cell: Cell) -> bool:
        glyphs = [glyph for mark in self.drawing.cells[cell].marks for glyph in mark.parts or [mark]]
        return max(glyph.box.height for glyph in glyphs) < NOTATION * self._height

    @cached_property
    def _has_hues(self) -> bool:
        return any(ink.hue.any() for ink in self.drawing.cells.values())

    def _has_other_hue(self, cell: Cell) -> bool:
        if not self._has_hues:
            return False
        others = [other for other in self.kinds if other != cell]
        of_its_kind = [other for other in others if self.kinds[other] is self.kinds.get(cell)]
        hues = [self.drawing.cells[other].hue for other in (of_its_kind if len(of_its_kind) > 1 else others)]
        usual = np.median(hues, axis=0) if len(hues) > 1 else np.zeros(3)
        apart = float(np.abs(self.drawing.cells[cell].hue - usual).max())
        alike = sum(np.abs(self.drawing.cells[cell].hue - hue).max() < apart / 2 for hue in hues)
        limit = max(OTHER_HUE, HUE_SPREAD * float(np.median([np.abs(hue - usual).max() for hue in hues] or [0])))
        return apart > limit and alike <= max(FEWEST_PEERS - 1, len(hues) / 4)

    @cached_property
    def _outside(self) -> list[Mark]:
        near = self.drawing.frame.grown(1)
        beside = [mark for mark in self.drawing.margin if near.holds(mark.box.x, mark.box.y)]
        return [mark for mark in beside if fit(mark, DIGITS + LETTERS) > SURE and mark.box.height > SMALLEST_CLUE]

    @cached_property
    def _printed(self) -> list[Mark]:
        return [*map(self._mark, self.kinds), *self._outside]

    @cached_property
    def _contrast(self) -> float:
        return float(np.quantile([mark.contrast for mark in self._printed], 0.7)) if self._printed else BLACK

    @cached_property
    def _weakest(self) -> float:
        """Thin print is paler than bold."""
        return float(np.quantile([mark.contrast for mark in self._printed], 0.15)) if self._printed else BLACK

    @cached_property
    def _sizes(self) -> tuple[float, float]:
        """The lengths of a small and of a large clue in a cell."""
        lengths = [self._mark(cell).length for cell in self.kinds] or [2 * SMALLEST_CLUE, 1]
        return float(np.quantile(lengths, 0.15)), float(np.quantile(lengths, 0.9))

    @cached_property
    def _height(self) -> float:
        """Of the tallest digits that many cells have; 0 if there are too few."""
        marks = [self.drawing.cells[cell].marks[0] for cell, kind in self.kinds.items() if kind is None]
        heights = sorted(mark.box.height for mark in marks if fit(mark, DIGITS[2:]) > SURE)  # a 1 may be a crease
        return heights[-FEWEST_PEERS - 1] if len(heights) > FEWEST_PEERS else 0


def _stands_out(size: float, others: Sequence[float]) -> bool:
    """Whether hardly any of the others is about as large."""
    return sum(abs(size / other - 1) < OTHER_SIZE for other in others) < len(others) / 5
