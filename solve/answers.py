"""The unknowns that make up an answer, and how they are written as tokens. A genre's rules return one of these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from .expressions import FALSE, Lit
from .grid import Cell, Point, sides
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
        held = {cell: token for cell, options in self.options.items() for token, lit in options.items() if truth(lit)}
        return {cell: held.get(cell, EMPTY) for cell in cells}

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
        drawn = {edge for edge, lit in self.edges.items() if truth(lit)}
        lines = {
            cell: "".join([way for way, (_, edge) in zip("NESW", sides(cell), strict=True) if edge in drawn]) or EMPTY
            for cell in cells
        }
        return lines | {cell: MARK for cell, lit in self.shaded.items() if truth(lit)}

    def pins(self, tokens: Tokens, cells: Iterable[Cell]) -> list[Lit]:
        return [lit if char in tokens[cell] else ~lit for cell in cells for char, lit in self._parts(cell)]

    def _parts(self, cell: Cell) -> list[tuple[str, Lit]]:
        lines = [(way, self.edges.get(edge, FALSE)) for way, (_, edge) in zip("NESW", sides(cell), strict=True)]
        return [*lines, (MARK, self.shaded.get(cell, FALSE))]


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
                for other, edge in sides(cell):
                    if other not in tokens and truth(self.joined.get(edge, FALSE)):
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
        return [(other, self.joined.get(edge, FALSE)) for other, edge in sides(cell)]


@dataclass(frozen=True)
class Pieces:
    """A division into pieces that are known beforehand, each with whether it is laid. Its tokens are as in Regions."""

    pieces: Mapping[frozenset[Cell], Lit]

    def tokens(self, truth: Truth, cells: Iterable[Cell]) -> Tokens:
        tokens = dict.fromkeys(cells, EMPTY)
        for label, piece in enumerate(sorted((piece for piece, lit in self.pieces.items() if truth(lit)), key=min), 1):
            tokens.update(dict.fromkeys(piece, str(label)))
        return tokens

    def pins(self, tokens: Tokens, cells: Iterable[Cell]) -> list[Lit]:
        regions: dict[str, set[Cell]] = {}
        for cell, token in tokens.items():
            regions.setdefault(token, set()).add(cell)
        labels = sorted({tokens[cell] for cell in cells} - {EMPTY})
        return [self.pieces.get(frozenset(regions[label]), FALSE) for label in labels]


def answer_rows(puzzle: Puzzle, ring: bool) -> list[list[Cell]]:
    """The cell of each token of a solution. A ring round the grid has the rows and columns -1, `rows` and `cols`."""
    margin = int(ring)
    columns = range(-margin, puzzle.cols + margin)
    return [[Cell(row, col) for col in columns] for row in range(-margin, puzzle.rows + margin)]
