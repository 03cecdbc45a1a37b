"""Divisions of the grid into regions."""

from collections.abc import Mapping
from typing import TypeVar

from ..expressions import FALSE, Lit
from ..grid import Cell, Point
from ..model import Model
from .geometry import adjacent_pairs, edge_between

Label = TypeVar("Label")


def joined_where_alike(model: Model, labels: Mapping[Cell, Mapping[Label, Lit]]) -> dict[Point, Lit]:
    """For each edge, whether the cells on its two sides have the same label. A cell has at most one."""
    joined = {}
    for first, second in adjacent_pairs(labels):
        alike = [model.all_of([lit, labels[second].get(label, FALSE)]) for label, lit in labels[first].items()]
        joined[edge_between(first, second)] = model.any_of(alike)
    return joined
