"""Lines through the centres of cells that join pairs of ends, and neither cross nor share a cell."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from ..answers import Truth
from ..expressions import TRUE, Lit
from ..formula import Formula
from ..grid import Cell, Point, sides
from ..model import Model
from ..search import Search
from .geometry import adjacent_pairs, beside, edge_between
from .planarity import Pair, named_lines
from .taut_lines import taut_lines

Pairs = Sequence[Pair]
Paths = list[list[Cell]]  # a solution: the cells of each line, in order

MOST_LISTED = 32  # solutions; more are left to the general rules
PLAIN_SAT_TURNS = 1000  # CP-SAT takes several times as long over taut lines


def connect_pairs(model: Model, area: Collection[Cell], pairs: Pairs) -> dict[Point, Lit]:
    """Whether a line crosses each edge. Cells may stay unused.

    Lines that may wander are slow to rule out, so the taut solutions are listed here, in a search of their own. Any
    other solution can be pulled taut, and the last pull, undone, is a detour of one line through unused cells. So if
    no listed solution has room for a detour, there are no others, and the model has only to choose among them.
    """
    known, is_complete = _some_solutions(area, pairs, model.deadline)
    drawings = [set(_crossed(paths)) for paths in known]
    if is_complete:
        chosen = model.choice(range(len(drawings)))
        return {
            edge: model.any_of(lit for index, lit in chosen.items() if edge in drawings[index])
            for edge in (edge_between(*pair) for pair in adjacent_pairs(area))
        }
    edges = _any_lines(model, area, pairs)
    model.likely_answers += [[lit if edge in drawn else ~lit for edge, lit in edges.items()] for drawn in drawings]
    return edges


def _some_solutions(area: Collection[Cell], pairs: Pairs, deadline: float) -> tuple[list[Paths], bool]:
    """Solutions, and whether they are all. If they are not known to be all, they are at least two."""
    formula = Formula(deadline)
    edges = taut_lines(formula, area, pairs)
    known: list[Paths] = []

    def rule_out(truth: Truth) -> list[Lit] | None:
        drawn = {edge for edge, lit in edges.items() if truth(lit)}
        known.append(paths := [_follow(drawn, *pair) for pair in pairs])  # this drops any stray loop
        if other := _with_detour(paths, area):
            known.append(other)
            return None
        return [~edges[edge] for edge in _crossed(paths)] if len(known) < MOST_LISTED else None

    return known, Search(formula, PLAIN_SAT_TURNS).visit(rule_out)


def _follow(drawn: Collection[Point], start: Cell, end: Cell) -> list[Cell]:
    path = [start]
    while path[-1] != end:
        path.append(next(cell for cell, edge in sides(path[-1]) if edge in drawn and cell not in path[-2:]))
    return path


def _crossed(paths: Paths) -> Iterator[Point]:
    return (edge_between(*step) for path in paths for step in pairwise(path))


def _with_detour(paths: Paths, area: Collection[Cell]) -> Paths | None:
    """The same, but one line leaves its course for unused cells and rejoins it further on. None if no line can."""
    unused = set(area).difference(*paths)
    for name, path in enumerate(paths):
        place = {cell: index for index, cell in enumerate(path)}
        free = set(unused)
        for leaves, start in enumerate(path):
            ways = [[start]]
            for way in ways:
                for cell in beside(way[-1]):
                    if cell in free:
                        free.remove(cell)
                        ways.append([*way, cell])
                    elif len(way) > 1 and place.get(cell, -1) > leaves:
                        return [*paths[:name], [*path[:leaves], *way, *path[place[cell] :]], *paths[name + 1 :]]
    return None


def _any_lines(model: Model, area: Collection[Cell], pairs: Pairs) -> dict[Point, Lit]:
    """With a jump from the end of each line to the start of the next, all form one circuit."""
    node = {cell: index for index, cell in enumerate(area)}
    edges, used, _ = named_lines(model, area, pairs)
    arcs = [(node[end], node[start], TRUE) for (_, end), (start, _) in zip(pairs, [*pairs[1:], pairs[0]], strict=True)]
    arcs += [(node[cell], node[cell], ~lit) for cell, lit in used.items() if lit != TRUE]
    for first, second in adjacent_pairs(area):
        ways = model.choice([(first, second), (second, first)], when=edges[edge_between(first, second)])
        arcs += [(node[tail], node[head], way) for (tail, head), way in ways.items()]
    model.circuit(arcs)
    return edges
