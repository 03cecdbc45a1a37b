"""Groups of cells that grow from a clue to a given size."""

from collections.abc import Container, Mapping

from ..expressions import FALSE, TRUE, Lit, count, weighted
from ..grid import Cell
from ..model import Model
from .connectivity import reach_roots
from .geometry import beside

_LARGEST_TRACED = 30  # cells; tracing a group step by step is quick to solve, but its cost grows with the size cubed


def steps_from(seed: Cell, area: Container[Cell], most: int) -> dict[Cell, int]:
    """The cells of the area within so many steps of the seed, each with its distance."""
    steps = {seed: 0}
    frontier = [seed]
    for cell in frontier:
        if steps[cell] < most:
            for other in beside(cell):
                if other not in steps and other in area:
                    steps[other] = steps[cell] + 1
                    frontier.append(other)
    return steps


def grow(model: Model, steps: Mapping[Cell, int], sizes: Mapping[int, Lit]) -> dict[Cell, Lit]:
    """Whether each cell is in one connected group that holds the seed and has the chosen size, if one is chosen."""
    exists = model.any_of(sizes.values())
    member = {cell: model.flag() if distance else exists for cell, distance in steps.items()}
    model.require(count(member.values()) == weighted(sizes))
    largest = min(max(sizes, default=0), len(steps))
    if largest > _LARGEST_TRACED:
        reach_roots(model, member, {cell: TRUE for cell, distance in steps.items() if not distance})
    else:
        _trace(model, member, steps, largest - 1)
    return member


def _trace(model: Model, member: Mapping[Cell, Lit], steps: Mapping[Cell, int], most: int) -> None:
    """A walk of at most so many steps leads through members from the seed to each member."""
    around = {cell: [other for other in beside(cell) if other in steps] for cell in steps}
    reached = {cell: member[cell] for cell, distance in steps.items() if not distance}
    for length in range(1, most + 1):
        # Each step changes the colour on a chessboard, so only every other cell can be reached by this one.
        reachable = [cell for cell, distance in steps.items() if distance in range(length, 0, -2)]
        for cell in reachable:
            before = [reached.get(other, FALSE) for other in around[cell]]
            if length + 2 > most:
                model.require_any(before, when=member[cell])
                reached[cell] = member[cell]
            else:
                reached[cell] = model.all_of([member[cell], model.any_of(before)])
