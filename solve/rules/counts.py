"""Numbers that count cells."""

from collections.abc import Iterable

from ..expressions import Lit, count
from ..model import Model
from ..puzzle import ANY_NUMBER, Number, Puzzle
from .clues import cell_numbers, outside_clues
from .geometry import ray
from .shading import Shading


def require_count(model: Model, literals: Iterable[Lit], printed: Number) -> None:
    if printed != ANY_NUMBER:
        model.require(count(literals) == model.number(printed))


def line_counts(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """A number beside a row or column counts its shaded cells."""
    for cells, clue in outside_clues(model, puzzle):
        require_count(model, (shaded[cell] for cell in cells), clue.numbers[0])


def arrow_counts(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """A number with an arrow counts the shaded cells from there to the edge of the grid."""
    for cell, number in cell_numbers(model, puzzle):
        ahead = ray(puzzle, cell, puzzle.clues[cell].arrows[0])
        require_count(model, (shaded[other] for other in ahead), number)
