"""Cells that are shaded or hold a thing, and how such cells may lie."""

from collections.abc import Iterable, Mapping

from ..expressions import FALSE, Lit
from ..grid import Cell
from ..model import Model
from ..puzzle import Puzzle, Symbol
from .clues import symbol_cells
from .geometry import adjacent_pairs, squares

Shading = Mapping[Cell, Lit]


def shade(model: Model, puzzle: Puzzle, never: Iterable[Cell] = ()) -> dict[Cell, Lit]:
    """A literal for every cell of the grid. Cells given as shaded are; those given as crossed out or water are not."""
    excluded = set(never)
    shaded = {cell: FALSE if cell in excluded else model.flag() for cell in puzzle.cells}
    given_shading(model, puzzle, shaded)
    return shaded


def given_shading(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    for cell in symbol_cells(model, puzzle, Symbol.SHADED):
        model.require(shaded[cell])
    for cell in symbol_cells(model, puzzle, Symbol.CROSS, Symbol.WATER):
        model.forbid(shaded[cell])


def inverted(shaded: Shading) -> dict[Cell, Lit]:
    return {cell: ~lit for cell, lit in shaded.items()}


def none_adjacent(model: Model, shaded: Shading) -> None:
    """No two share an edge."""
    for first, second in adjacent_pairs(shaded):
        model.forbid(shaded[first], shaded[second])


def none_touching(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """No two share an edge or a corner."""
    for group in squares(puzzle) or adjacent_pairs(puzzle.cells):
        model.at_most_one([shaded[cell] for cell in group])


def no_full_square(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """No 2x2 block is wholly shaded."""
    for square in squares(puzzle):
        model.forbid(*[shaded[cell] for cell in square])
