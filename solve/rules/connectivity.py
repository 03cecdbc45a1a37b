"""Things that hang together. Each but a root leans on a neighbour of lower rank, so every chain ends at a root."""

from collections.abc import Mapping
from typing import TypeVar

from ..expressions import FALSE, TRUE, Lit
from ..grid import Point
from ..model import Model
from .geometry import adjacent_pairs, edge_between
from .shading import Shading

Node = TypeVar("Node")
Links = Mapping[tuple[Node, Node], Lit]  # whether each two are linked


def connected(model: Model, shaded: Shading) -> None:
    """The shaded cells, if there are any, form one group along edges."""
    all_linked(model, shaded, dict.fromkeys(adjacent_pairs(shaded), TRUE))


def all_linked(model: Model, present: Mapping[Node, Lit], links: Links[Node]) -> None:
    """The nodes that are present, if any are, form one group."""
    certain = [node for node, lit in present.items() if lit == TRUE]
    _lean_on_roots(model, present, {certain[0]: TRUE} if certain else _first_present(model, present), links)


def reach_roots(model: Model, shaded: Shading, roots: Shading, joined: Mapping[Point, Lit] | None = None) -> None:
    """From each shaded cell, shaded cells lead to a true root; only across joined edges, if those are given."""
    links = {pair: TRUE if joined is None else joined[edge_between(*pair)] for pair in adjacent_pairs(shaded)}
    _lean_on_roots(model, shaded, roots, links)


def forest(model: Model, grounded: Mapping[Node, Lit], links: Links[Node]) -> None:
    """The links close no ring, and lead from no grounded node to another."""
    rank = {node: model.integer(0, len(grounded)) for node in grounded}
    parents: dict[Node, list[Lit]] = {node: [lit] for node, lit in grounded.items()}
    for pair, linked in links.items():
        if linked != FALSE:
            ways = [(child, parent) for child, parent in (pair, pair[::-1]) if grounded[child] != TRUE]
            for (child, parent), leans in model.choice(ways, when=linked).items():
                model.require_less(rank[parent], rank[child], when=leans)
                parents[child].append(leans)
    for supports in parents.values():
        model.at_most_one(supports)


def _lean_on_roots(model: Model, present: Mapping[Node, Lit], roots: Mapping[Node, Lit], links: Links[Node]) -> None:
    nodes = [node for node, lit in present.items() if lit != FALSE]
    rank = {node: model.integer(0, len(nodes)) for node in nodes}
    supports = {node: [roots.get(node, FALSE)] for node in nodes}
    for (first, second), linked in links.items():
        if FALSE in (needed := [present[first], present[second], linked]):
            continue
        leanings = []
        for child, parent in ((first, second), (second, first)):
            if roots.get(child) != TRUE:
                leanings.append(leans := model.flag())
                model.require_all(needed, when=leans)
                model.require_less(rank[parent], rank[child], when=leans)
                supports[child].append(leans)
        if len(leanings) == 2:
            model.forbid(*leanings)
    for node in nodes:
        model.require_any(supports[node], when=present[node])


def _first_present(model: Model, present: Mapping[Node, Lit]) -> dict[Node, Lit]:
    first = {}
    none_yet = TRUE
    for node, lit in present.items():
        first[node] = none_yet
        none_yet = model.all_of([none_yet, ~lit])
    return first
