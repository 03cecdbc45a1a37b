"""Grids with a hollow shape in every cell, such as tubes. Their walls pass for lines, but do not reach the frame."""

from collections.abc import Iterator, Sequence
from itertools import product

import cv2
import numpy as np

from ..geometry import Floats, Image
from ..lattice import Lattice

SMALLEST_CELL = 16  # in pixels
FEWEST_CELLS = 4  # along a side

# All in cells.
OFF_NODE = 0.06
STUB = 0.14  # a line of the grid shows this near to the frame, even if it is dashed
BORE = 0.06  # the middle of a cell, which is blank
WALLS = 0.42  # from the middle, on either side

SQUARE = 0.06  # the share by which the sides of a cell may differ
STRAIGHT = 0.01  # of the frame's length
SOLID = 0.6  # of a row of pixels in the frame
NEARLY_ALL = 0.9


def with_crowded_frames(ink: Image, outlines: Sequence[Floats], lattices: Sequence[Lattice]) -> list[Lattice]:
    """`outlines` are those of the page's pieces of ink. Such a grid replaces the lattices that were found in it."""
    found = list(lattices)
    for outline in outlines:
        if min(cv2.boundingRect(outline)[2:]) < FEWEST_CELLS * SMALLEST_CELL:
            continue
        corners = cv2.approxPolyDP(outline, STRAIGHT * cv2.arcLength(outline, True), True)[:, 0]
        if len(corners) == 4 and (grid := _frame_to_lattice(ink, corners.astype(np.float32))):
            rivals = [other for other in found if other.box.overlap(grid.box) > grid.box.area / 4]
            if not any(_agree(grid, rival) or rival.box.area > 2 * grid.box.area for rival in rivals):
                found = [*(other for other in found if other not in rivals), grid]
    return found


def _agree(grid: Lattice, other: Lattice) -> bool:
    return grid.nodes.shape == other.nodes.shape and np.abs(grid.nodes - other.nodes).max() < 2 * OFF_NODE * grid.pitch


def _frame_to_lattice(ink: Image, corners: Floats) -> Lattice | None:
    sums, differences = corners.sum(axis=1), corners[:, 0] - corners[:, 1]
    corners = corners[[sums.argmin(), differences.argmax(), sums.argmax(), differences.argmin()]]
    width, height = (round(float(np.linalg.norm(corners[at] - corners[0]))) for at in (1, 3))
    if min(width, height) < FEWEST_CELLS * SMALLEST_CELL:
        return None
    to_page = cv2.getPerspectiveTransform(
        np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32), corners
    )
    inside = (
        cv2.warpPerspective(ink, to_page, (width + 1, height + 1), flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP) > 0
    )
    for xs, ys in product(_finest(inside), _finest(inside.T)):
        if (
            abs((xs[1] - xs[0]) / (ys[1] - ys[0]) - 1) < SQUARE
            and _is_crowded(inside, xs, ys)
            and _lines_cross(inside, xs, ys)
        ):
            return Lattice(np.asarray(cv2.perspectiveTransform(np.stack(np.meshgrid(xs, ys), axis=-1), to_page)) + 0.5)
    return None


def _frame_width(inside: Floats) -> int:
    """Of its upper side."""
    return int((inside[1:SMALLEST_CELL].mean(axis=1) > SOLID).argmin()) + 1


def _finest(inside: Floats) -> list[Floats]:
    """Every third line of a plain grid reaches the frame too, and the lines between would pass for walls."""
    sets = {len(places) - 1: places for places in _lines_that_reach(inside)}
    return [places for count, places in sets.items() if not any(more > count and more % count == 0 for more in sets)]


def _lines_that_reach(inside: Floats) -> Iterator[Floats]:
    """Sets of evenly spaced upright lines that all meet the frame at both ends, with its two sides."""
    views = [view[_frame_width(view) + 1 :] for view in (inside, inside[::-1])]
    first, last = (_frame_width(inside.T) - 1) / 2, inside.shape[1] - (_frame_width(inside.T[::-1]) + 1) / 2
    if any(view[0].mean() > SOLID for view in views):  # still the frame
        return
    for count in range(FEWEST_CELLS, int((last - first) / SMALLEST_CELL) + 1):
        pitch = (last - first) / count
        depth, slack = round(STUB * pitch), OFF_NODE * pitch + 1
        inner = ((view, first + at * pitch) for view in views for at in range(1, count))
        if all(view[:depth, round(x - slack) : round(x + slack) + 1].any() for view, x in inner):
            yield np.linspace(first, last, count + 1)


def _lines_cross(inside: Floats, xs: Floats, ys: Floats) -> bool:
    """The fringe of a heavy frame meets it everywhere, so the lines must show at the inner nodes too."""
    reach = round(STUB * (xs[1] - xs[0]))
    nodes = list(product(map(round, ys[1:-1]), map(round, xs[1:-1])))
    return all(inside[y - reach : y + reach + 1, x - reach : x + reach + 1].any() for y, x in nodes)


def _is_crowded(inside: Floats, xs: Floats, ys: Floats) -> bool:
    """Whether nearly every cell is blank in the middle, and has a wall on either side of that."""
    pitch = xs[1] - xs[0]
    bore, reach = max(round(BORE * pitch), 1), round(WALLS * pitch)
    middles = [(round(y + pitch / 2), round(x + pitch / 2)) for y in ys[:-1] for x in xs[:-1]]
    others = 0
    for y, x in middles:
        up, down = inside[y - reach : y, x].any(), inside[y : y + reach, x].any()
        left, right = inside[y, x - reach : x].any(), inside[y, x : x + reach].any()
        is_walled = int(up) + int(down) + int(left) + int(right) >= 2
        others += not is_walled or bool(inside[y - bore : y + bore + 1, x - bore : x + bore + 1].any())
        if len(middles) - others < NEARLY_ALL * len(middles):
            return False
    return True
