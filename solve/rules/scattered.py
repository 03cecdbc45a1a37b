"""Shaded cells that share no edge and leave the others connected."""

from ..expressions import FALSE, Lit
from ..grid import Cell
from ..model import Model
from ..puzzle import Puzzle
from .connectivity import connected
from .geometry import neighbours, squares
from .shading import Shading, inverted, none_adjacent


def scattered_without_dividing(model: Model, puzzle: Puzzle, shaded: Shading) -> None:
    """No two shaded cells share an edge, and the unshaded cells are one group.

    Shaded cells divide the grid only where a diagonal chain of them closes, or runs from the frame to the frame.
    So the chains must be trees: each cell hangs on at most one other of lower rank, and one at the frame on none.
    """
    none_adjacent(model, shaded)
    if min(puzzle.rows, puzzle.cols) == 1:
        connected(model, inverted(shaded))
        return
    rank = {cell: model.integer(0, len(puzzle.cells) // 2) for cell in puzzle.cells if shaded[cell] != FALSE}
    hangs: dict[Cell, list[Lit]] = {cell: [] for cell in rank if len(neighbours(puzzle, cell)) == 4}
    for north_west, north_east, south_west, south_east in squares(puzzle):
        for pair in ((north_west, south_east), (north_east, south_west)):
            if (touch := model.all_of([shaded[cell] for cell in pair])) == FALSE:
                continue
            ways = [(child, parent) for child, parent in (pair, pair[::-1]) if child in hangs]
            for (child, parent), lit in model.choice(ways, when=touch).items():
                model.require_less(rank[parent], rank[child], when=lit)
                hangs[child].append(lit)
    for cell, parents in hangs.items():
        model.at_most_one([~shaded[cell], *parents])
