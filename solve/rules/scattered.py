"""Shaded cells that share no edge and leave the others connected."""

from ..expressions import FALSE, TRUE
from ..model import Model
from ..puzzle import Puzzle
from .connectivity import connected, forest
from .geometry import at_frame, diagonal_pairs
from .shading import Shading, inverted, none_adjacent


def scattered_without_dividing(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """No two shaded cells share an edge, and the unshaded cells are one group.

    Shaded cells divide the grid only where a diagonal chain of them closes, or runs from the frame to the frame.
    """
    none_adjacent(model, shaded)
    if min(puzzle.rows, puzzle.cols) == 1:
        connected(model, inverted(shaded))
        return
    cells = [cell for cell in puzzle.cells if shaded[cell] != FALSE]
    touches = {pair: model.all_of([shaded[cell] for cell in pair]) for pair in diagonal_pairs(cells)}
    forest(model, {cell: TRUE if at_frame(puzzle, cell) else FALSE for cell in cells}, touches)
