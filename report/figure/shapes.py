"""Outlines and texts: all that an output must be able to draw. Lengths are in cells, from the grid's top left."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

Xy = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom
CIRCLE_SIDES = 36
BASELINE_DROP = 0.36  # below the centre of a text, as a share of its size


class Colour(NamedTuple):
    hex: str
    opacity: float = 1.0


BLACK, WHITE = Colour("#1a1a1a"), Colour("#ffffff")


@dataclass(frozen=True)
class Outline:
    """A polygon if it is filled, else an open line. Circles too are polygons, so a perspective only moves points."""

    points: tuple[Xy, ...]
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.0


@dataclass(frozen=True)
class Text:
    centre: Xy
    text: str
    size: float
    colour: Colour


Shape = Outline | Text


def rectangle(left: float, top: float, right: float, bottom: float) -> tuple[Xy, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def ring_of(radii: Iterable[float], centre: Xy = (0, 0)) -> tuple[Xy, ...]:
    """Points at equal angles, clockwise from the top."""
    radii = list(radii)
    step = math.tau / len(radii)
    return tuple(
        (centre[0] + radius * math.sin(index * step), centre[1] - radius * math.cos(index * step))
        for index, radius in enumerate(radii)
    )


def circle(radius: float, centre: Xy = (0, 0)) -> tuple[Xy, ...]:
    return ring_of([radius] * CIRCLE_SIDES, centre)


def bounds_of(shapes: Iterable[Shape]) -> Bounds:
    """A text counts as the cell round it."""
    points: list[Xy] = []
    for shape in shapes:
        if isinstance(shape, Outline):
            points += shape.points
        else:
            left, top = map(math.floor, shape.centre)
            points += [(left, top), (left + 1, top + 1)]
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
