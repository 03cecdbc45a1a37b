"""Cells that hang together. Each but a root leans on a neighbour of lower rank, so every chain ends at a root."""

from collections.abc import Mapping

from ..expressions import FALSE, TRUE, Lit
from ..grid import Cell, Point
from ..model import Model
from .geometry import adjacent_pairs, edge_between
from .shading import Shading


def connected(model: Model, shaded: Shading) -> None:
    """The shaded cells, if there are any, form one group along edges."""
    certain = next((cell for cell, lit in shaded.items() if lit == TRUE), None)
    reach_roots(model, shaded, _first_shaded(model, shaded) if certain is None else {certain: TRUE})


def reach_roots(model: Model, shaded: Shading, roots: Shading, joined: Mapping[Point, Lit] | None = None) -> None:
    """From each shaded cell, shaded cells lead to a true root; only across joined edges, if those are given."""
    cells = [cell for cell, lit in shaded.items() if lit != FALSE]
    rank = {cell: model.integer(0, len(cells)) for cell in cells}
    supports = {cell: [roots.get(cell, FALSE)] for cell in cells}
    for first, second in adjacent_pairs(cells):
        passable = TRUE if joined is None else joined.get(edge_between(first, second), FALSE)
        if passable == FALSE:
            continue
        leanings = []
        for child, parent in ((first, second), (second, first)):
            if roots.get(child) != TRUE:
                leans = model.flag()
                model.require_all([shaded[child], shaded[parent], passable], when=leans)
                model.require_less(rank[parent], rank[child], when=leans)
                supports[child].append(leans)
                leanings.append(leans)
        if len(leanings) == 2:
            model.forbid(*leanings)
    for cell in cells:
        model.require_any(supports[cell], when=shaded[cell])


def _first_shaded(model: Model, shaded: Shading) -> dict[Cell, Lit]:
    first = {}
    none_yet = TRUE
    for cell, lit in shaded.items():
        first[cell] = none_yet
        none_yet = model.all_of([none_yet, ~lit])
    return first
