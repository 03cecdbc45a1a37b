"""The unknowns that make up an answer, and how they are written as tokens. A genre's rules return one of these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from .expressions import FALSE, Lit
from .grid import ORTHOGONAL, Cell, Point
from .puzzle import Puzzle

Value = TypeVar("Value", int, str)

Truth = Callable[[Lit], bool]
Tokens = Mapping[Cell, str]

EMPTY = "."
MARK = "#"


class Unknowns(Protocol):
    def tokens(self, truth: Truth, cells: Iterable[Cell]) -> Tokens:
        """The answer that an assignment gives."""

    def pins(self, tokens: Tokens, cells: Iterable[Cell]) -> list[Lit]:
        """Literals that are all true exactly if these cells are as in the given answer."""


@dataclass(frozen=True)
class Options:
    """Each cell holds the token whose literal is true, or is empty if none is."""

    options: Mapping[Cell, Mapping[str, Lit]]

    def tokens(self, truth: Truth, cells: Iterable[Cell]) -> Tokens:
        return {
            cell: next((token for token, lit in self.options.get(cell, {}).items() if truth(lit)), EMPTY)
            for cell in cells
        }

    def pins(self, tokens: Tokens, cells: Iterable[Cell]) -> list[Lit]:
        pins: list[Lit] = []
        for cell in cells:
            options = self.options.get(cell, {})
            if tokens[cell] == EMPTY:
                pins += [~lit for lit in options.values()]
            else:
                pins.append(options.get(tokens[cell], FALSE))
        return pins


def marked(marks: Mapping[Cell, Lit]) -> Options:
    """`#` where the literal is true."""
    return Options({cell: {MARK: lit} for cell, lit in marks.items()})


def values(choices: Mapping[Cell, Mapping[Value, Lit]]) -> Options:
    """The chosen number or letter of each cell."""
    return Options({cell: {str(value): lit for value, lit in choice.items()} for cell, choice in choices.items()})


@dataclass(frozen=True)
class Lines:
    """Lines from centre to centre, each known by the edge that it crosses; `#` for a shaded cell."""

    edges: Mapping[Point, Lit]
    shaded: Mapping[Cell, Lit] = field(default_factory=dict)

    def tokens(self, truth: Truth, cells: Iterable[Cell]) -> Tokens:
        return {cell: "".join([char for char, lit in self._parts(cell) if truth(lit)]) or EMPTY for cell in cells}

    def pins(self, tokens: Tokens, cells: Iterable[Cell]) -> list[Lit]:
        return [lit if char in tokens[cell] else ~lit for cell in cells for char, lit in self._parts(cell)]

    def _parts(self, cell: Cell) -> list[tuple[str, Lit]]:
        y, x = 2 * cell.row + 1, 2 * cell.col + 1
        edge = self.edges.get
        return [
            ("N", edge(Point(y - 1, x), FALSE)),
            ("E", edge(Point(y, x + 1), FALSE)),
            ("S", edge(Point(y + 1, x), FALSE)),
            ("W", edge(Point(y, x - 1), FALSE)),
            (MARK, self.shaded.get(cell, FALSE)),
        ]


@dataclass(frozen=True)
class Regions:
    """A division of the grid. An edge is joined exactly if the cells on its two sides are in one region.

    Regions are numbered in reading order. A shaded cell (`#`) or a hole (`.`) is in none.
    """

    joined: Mapping[Point, Lit]
    shaded: Mapping[Cell, Lit] = field(default_factory=dict)
    holes: frozenset[Cell] = frozenset()

    def tokens(self, truth: Truth, cells: Iterable[Cell]) -> Tokens:
        tokens = {cell: MARK for cell, lit in self.shaded.items() if truth(lit)} | dict.fromkeys(self.holes, EMPTY)
        label = 0
        for first in cells:
            if first in tokens:
                continue
            label += 1
            tokens[first] = str(label)
            region = [first]
            for cell in region:
                for way in ORTHOGONAL:
                    if truth(self.joined.get(cell.edge(way), FALSE)) and (other := cell.step(way)) not in tokens:
                        tokens[other] = str(label)
                        region.append(other)
        return tokens

    def pins(self, tokens: Tokens, cells: Iterable[Cell]) -> list[Lit]:
        """A label means nothing by itself, so a cell is the same only if its whole region is."""
        asked = set(cells)
        labels = {tokens[cell] for cell in asked} - {MARK, EMPTY}
        pins: list[Lit] = []
        for cell, token in tokens.items():
            if token in labels:
                pins.append(~self.shaded.get(cell, FALSE))
                pins += [lit if tokens.get(other) == token else ~lit for other, lit in self._links(cell)]
            elif token == MARK and cell in asked:
                pins.append(self.shaded.get(cell, FALSE))
        return pins

    def _links(self, cell: Cell) -> list[tuple[Cell, Lit]]:
        return [(cell.step(way), self.joined.get(cell.edge(way), FALSE)) for way in ORTHOGONAL]


def answer_rows(puzzle: Puzzle, ring: bool) -> list[list[Cell]]:
    """The cell of each token of a solution. A ring round the grid has the rows and columns -1, `rows` and `cols`."""
    margin = int(ring)
    columns = range(-margin, puzzle.cols + margin)
    return [[Cell(row, col) for col in columns] for row in range(-margin, puzzle.rows + margin)]
