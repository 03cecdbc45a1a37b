"""Turn a seed into a candidate grid, by its lines or by its dots."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..geometry import Floats
from ..lattice import Lattice
from .canvas import Canvas
from .dots import measure_all_dots
from .edges import measure_edges
from .extent import is_grid, is_large_enough, measure_ruling, trim
from .growth import ON_LINE, grow, next_dotted_row, next_ruled_row
from .refine import settle_on_dots, settle_on_lines

FAINTEST_LINE = 3.0  # grey levels
FAINTEST_SHARE = 0.08  # of the seed's own lines
MIN_INKED = 0.85  # share of the nodes of a dotted grid
MIN_DISTINCT = 0.4


@dataclass(frozen=True, eq=False)
class Candidate:
    lattice: Lattice
    fill: float  # the share of its lines or dots that are drawn; 0 if the mesh is no grid
    strength: float = 0.0  # of its ink, in grey levels
    dotted: bool = False


def ruled_candidate(canvas: Canvas, cell: Floats) -> Candidate:
    starts = cell[[0, 1, 0, 0], [0, 0, 0, 1]]
    along = np.repeat([cell[0, 1] - cell[0, 0], cell[1, 0] - cell[0, 0]], 2, axis=0)
    sides = np.sort(measure_edges(canvas, starts, starts + along, along[::-1]).strengths(ON_LINE))
    if sides[1] < FAINTEST_LINE:
        return Candidate(Lattice(cell), 0)
    faintest = max(FAINTEST_LINE, FAINTEST_SHARE * float(sides[1]))
    nodes = grow(cell, partial(next_ruled_row, canvas, faintest))
    if not is_large_enough(nodes):
        return Candidate(Lattice(nodes), 0)
    ruling = trim(measure_ruling(canvas, nodes, faintest))
    if not is_grid(ruling):
        return Candidate(Lattice(nodes), 0)
    return Candidate(Lattice(settle_on_lines(canvas, ruling.nodes, faintest)), ruling.fill, ruling.strength)


def dotted_candidate(canvas: Canvas, cell: Floats) -> Candidate:
    nodes = grow(cell, partial(next_dotted_row, canvas))
    if not is_large_enough(nodes):
        return Candidate(Lattice(nodes), 0)
    dots = measure_all_dots(canvas, nodes)
    if dots.inked.mean() < MIN_INKED or dots.distinct.mean() < MIN_DISTINCT:
        return Candidate(Lattice(nodes), 0)
    lattice = Lattice(settle_on_dots(canvas, nodes))
    return Candidate(lattice, float(dots.inked.mean()), float(np.median(dots.contrasts)), dotted=True)
