"""Two shaded cells in every row and column, and what lies between them."""

from collections.abc import Sequence

from ..expressions import FALSE, Lit, count
from ..model import Model
from ..puzzle import Puzzle
from .geometry import rows_and_columns
from .shading import Shading


def two_in_each_line(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    for line in rows_and_columns(puzzle):
        model.require(count(shaded[cell] for cell in line) == 2)


def between_the_two(model: Model, line: Sequence[Lit]) -> list[Lit]:
    """For each place along a line with two shaded cells, whether it lies between them."""
    between = []
    past_one = FALSE
    for lit in line:
        between.append(model.all_of([past_one, ~lit]))
        past_one = model.differ(past_one, lit)
    model.forbid(past_one)
    return between
