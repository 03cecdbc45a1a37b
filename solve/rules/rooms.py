"""Printed borders, and numbers that speak of the outlined region in which they stand."""

from collections.abc import Iterator, Mapping

from ..expressions import FALSE, Lit
from ..grid import Cell, Point
from ..model import Model
from ..puzzle import Clue, Puzzle
from .counts import require_count
from .shading import Shading


def numbered_regions(model: Model, puzzle: Puzzle) -> Iterator[tuple[list[Cell], Clue]]:
    """Each region that holds a number, with that clue."""
    region_of = {cell: region for region in puzzle.regions() for cell in region}
    for cell, clue in model.each({cell: clue for cell, clue in puzzle.clues.items() if clue.numbers}):
        yield region_of[cell], clue


def region_counts(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """A number counts the shaded cells of its region."""
    for region, clue in numbered_regions(model, puzzle):
        require_count(model, (shaded[cell] for cell in region), clue.numbers[0])


def borders_part(model: Model, puzzle: Puzzle, joined: Mapping[Point, Lit]) -> None:
    """A given border lies between two regions of the answer."""
    for edge, _ in model.each(dict.fromkeys(sorted(puzzle.borders))):
        model.forbid(joined.get(edge, FALSE))


def has_regions(puzzle: Puzzle) -> Iterator[str]:
    if len(puzzle.regions()) < 2:
        yield "the grid has no outlined regions"
