"""Lines between pairs of ends that are pulled taut, so that none of three pulls is possible.

1. A line that runs beside itself takes the shortcut.
2. An arch over unused cells is lowered.
3. A bend whose crook is above it and unused is flipped into the crook.

The first two shorten a line, and the third keeps its length and raises a cell. So pulling comes to an end, and every
solution leads to a taut one.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from ..expressions import FALSE, TRUE, Lit
from ..formula import Formula
from ..grid import ORTHOGONAL, Cell, Direction, Point
from .geometry import adjacent_pairs, edge_between
from .planarity import Pair, named_lines

_CORNERS = (
    (Direction.N, Direction.E),
    (Direction.N, Direction.W),
    (Direction.S, Direction.E),
    (Direction.S, Direction.W),
)


def taut_lines(formula: Formula, area: Collection[Cell], pairs: Sequence[Pair]) -> dict[Point, Lit]:
    """Whether a line crosses each edge. Stray loops are not ruled out."""
    ends = {cell for pair in pairs for cell in pair}
    edges, used, owner = named_lines(formula, area, pairs)
    for first, second in adjacent_pairs(area):
        lit = edges[edge_between(first, second)]
        for name in sorted(owner[first].keys() & owner[second].keys()):
            formula.require(lit, when=[owner[first][name], owner[second][name]])
    for cell in area:
        sides = [edges[edge] for way in ORTHOGONAL if (edge := cell.edge(way)) in edges]
        if cell in ends:
            formula.exactly_one(sides)
        else:
            _two_or_none(formula, sides, used[cell])
    _nested_bends(formula, edges, used, ends)
    _no_hollow_arch(formula, edges, used)
    return edges


def _two_or_none(formula: Formula, sides: Sequence[Lit], used: Lit) -> None:
    for three in combinations(sides, 3):
        formula.forbid(*three)
    for side in sides:
        formula.require(used, when=side)
        formula.require_any([other for other in sides if other != side], when=used)
    formula.require_any(sides, when=used)


def _nested_bends(
    formula: Formula, edges: Mapping[Point, Lit], used: Mapping[Cell, Lit], ends: Collection[Cell]
) -> None:
    """The cell in the crook of a bend is an end, or bends the same way. Only below the bend may it be unused (3)."""
    for cell in used:
        for upright, level in _CORNERS:
            bend = [edges.get(cell.edge(way), FALSE) for way in (upright, level)]
            crook = cell.step(upright).step(level)
            if crook in used and crook not in ends:
                alike = [edges.get(crook.edge(way), FALSE) for way in (upright, level)]
                formula.require_all(alike, when=bend if upright is Direction.N else [*bend, used[crook]])


def _no_hollow_arch(formula: Formula, edges: Mapping[Point, Lit], used: Mapping[Cell, Lit]) -> None:
    """A line does not go up, across and down again over nothing but unused cells."""
    hollow: dict[Cell, Lit] = {}  # whether such an arch has come from the west as far as this cell
    for cell in sorted(used):
        east, south = (edges.get(cell.edge(way), FALSE) for way in (Direction.E, Direction.S))
        so_far = hollow.get(cell, FALSE)
        formula.forbid(so_far, south)
        goes_on = formula.any_of([south, formula.all_of([so_far, ~used.get(cell.step(Direction.S), TRUE)])])
        hollow[cell.step(Direction.E)] = formula.all_of([east, goes_on])
