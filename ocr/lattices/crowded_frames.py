"""Grids with a hollow shape in every cell, such as tubes. Their walls pass for lines, but do not reach the frame."""

from collections.abc import Iterator, Sequence
from itertools import product

import cv2
import numpy as np

from ..geometry import Floats, Image
from ..lattice import Lattice
from .outlines import Outlines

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


def with_crowded_frames(outlines: Outlines, lattices: Sequence[Lattice]) -> list[Lattice]:
    """Such a grid replaces the lattices that were found in it."""
    found = list(lattices)
    for outline in outlines.holed(FEWEST_CELLS * SMALLEST_CELL):
        corners = cv2.approxPolyDP(outline, STRAIGHT * cv2.arcLength(outline, True), True)[:, 0]
        if len(corners) == 4 and (grid := _frame_to_lattice(outlines.ink, corners.astype(np.float32))):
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
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    inside = cv2.warpPerspective(ink, to_page, (width + 1, height + 1), flags=flags).view(bool)
    top, bottom, left, right = map(_frame_width, (inside, inside[::-1], inside.T, inside.T[::-1]))
    columns = _finest(_lines_that_reach(inside, (top, bottom), (left, right)))
    rows = _finest(_lines_that_reach(inside.T, (left, right), (top, bottom))) if columns else []
    for xs, ys in product(columns, rows):
        if (
            abs((xs[1] - xs[0]) / (ys[1] - ys[0]) - 1) < SQUARE
            and _is_crowded(inside, xs, ys)
            and _lines_cross(inside, xs, ys)
        ):
            return Lattice(np.asarray(cv2.perspectiveTransform(np.stack(np.meshgrid(xs, ys), axis=-1), to_page)) + 0.5)
    return None


def _frame_width(inside: Floats) -> int:
    """Of its upper side."""
    return next((at for at in range(1, SMALLEST_CELL) if not _is_solid(inside[at])), 1)


def _is_solid(row: Floats) -> bool:
    return bool(np.count_nonzero(row) / len(row) > SOLID)


def _finest(lines: Iterator[Floats]) -> list[Floats]:
    """Every third line of a plain grid reaches the frame too, and the lines between would pass for walls."""
    sets = {len(places) - 1: places for places in lines}
    return [places for count, places in sets.items() if not any(more > count and more % count == 0 for more in sets)]


def _lines_that_reach(inside: Floats, ends: tuple[int, int], sides: tuple[int, int]) -> Iterator[Floats]:
    """Sets of evenly spaced upright lines that all meet the frame at both ends, with its two sides.

    `ends` and `sides` are the widths of the frame.
    """
    views = inside[ends[0] + 1 :], inside[::-1][ends[1] + 1 :]
    first, last = (sides[0] - 1) / 2, inside.shape[1] - (sides[1] + 1) / 2
    if any(_is_solid(view[0]) for view in views):  # still the frame
        return
    for count in range(FEWEST_CELLS, int((last - first) / SMALLEST_CELL) + 1):
        pitch = (last - first) / count
        depth, slack = round(STUB * pitch), OFF_NODE * pitch + 1
        inner = ((view, first + at * pitch) for view in views for at in range(1, count))
        if all(np.count_nonzero(view[:depth, round(x - slack) : round(x + slack) + 1]) for view, x in inner):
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
    middles = [[round(line + pitch / 2) for line in lines[:-1].tolist()] for lines in (ys, xs)]
    cells, others = (len(xs) - 1) * (len(ys) - 1), 0
    for y, x in product(*middles):
        up, down = inside[y - reach : y, x].any(), inside[y : y + reach, x].any()
        left, right = inside[y, x - reach : x].any(), inside[y, x : x + reach].any()
        is_walled = int(up) + int(down) + int(left) + int(right) >= 2
        others += not is_walled or bool(inside[y - bore : y + bore + 1, x - bore : x + bore + 1].any())
        if cells - others < NEARLY_ALL * cells:
            return False
    return True
