"""A fleet, or a bank of shapes, from its drawing beside the grid."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median
from typing import TypeVar

from ...ocr.drawing import Drawing, Mark
from ...ocr.geometry import Box
from ...solve.grid import Cell
from ...solve.puzzle import Shape
from .characters import DIGITS, LETTERS, are_level, likeliest

T = TypeVar("T")

SMALLEST_PIECE = 0.2  # in cells
SOLID = 0.86  # the convexity of a ship's piece
GROUP_GAP = 3.0  # in the pieces' own thickness: the parts of one fleet or bank lie within this of each other
SQUARE_CORNERS = {
    "ship-north": (False, False, True, True),
    "ship-east": (True, False, False, True),
    "ship-south": (True, True, False, False),
    "ship-west": (False, True, True, False),
    "square": (True, True, True, True),
}


def read_fleet(drawing: Drawing) -> tuple[int, ...] | None:
    pieces = [mark for mark in drawing.margin if _is_piece(mark)]
    if not pieces:
        return None
    thickness = median(min(piece.box.width, piece.box.height) for piece in pieces)
    pieces = [piece for piece in pieces if abs(min(piece.box.width, piece.box.height) / thickness - 1) < 0.3]
    groups = _chains(pieces, lambda first, second: first.box.gap(second.box) < GROUP_GAP * thickness)
    grid = Box(0, 0, drawing.cols, drawing.rows)
    # The drawn solution often has a copy of the fleet, so only the nearest is taken.
    nearest = min(groups, key=lambda group: min(piece.box.gap(grid) for piece in group) - len(group) / 8, default=[])
    fleets = [_ships(nearest, drawing, upright=upright) for upright in (False, True)]
    fleet = min(filter(None, fleets), key=len, default=None)
    return tuple(sorted(fleet, reverse=True)) if fleet else None


def _is_piece(mark: Mark) -> bool:
    written = mark.readings.chance(*DIGITS, *LETTERS) > 0.7 and mark.readings.best not in "OD"
    solid = mark.silhouette.convexity > SOLID and not mark.silhouette.points and not mark.inner
    plump = mark.tone > 0.2 or min(mark.box.width, mark.box.height) > 0.85 * mark.box.height
    return solid and plump and not written and min(mark.box.width, mark.box.height) > SMALLEST_PIECE


def _chains(items: Sequence[T], linked: Callable[[T, T], bool]) -> list[list[T]]:
    left, groups = list(items), []
    while left:
        group = [left.pop(0)]
        for item in group:
            group += [other for other in left if linked(item, other)]
            left = [other for other in left if other not in group]
        groups.append(group)
    return groups


def _ships(pieces: Sequence[Mark], drawing: Drawing, upright: bool) -> list[int] | None:
    """The ships' lengths if all lie across, or all upright; None if the pieces make no such ships."""
    boxes = {p: Box(p.box.top, p.box.left, p.box.bottom, p.box.right) if upright else p.box for p in pieces}
    if not pieces or any(box.height > 1.3 * box.width for box in boxes.values()):
        return None
    thickness = median(box.height for box in boxes.values())
    step = _piece_length([box.width for box in boxes.values()], thickness)
    ends = {piece: _flat_ends(piece, upright) for piece in pieces}
    # Where pieces have no bow and stern, only the gaps tell the ships apart.
    shaped = any(start != end for start, end in ends.values()) or any(
        box.width > 1.6 * thickness for box in boxes.values()
    )

    def joined(first: Mark, second: Mark) -> bool:
        first, second = sorted((first, second), key=lambda piece: boxes[piece].x)
        gap = boxes[second].left - boxes[first].right
        if abs(boxes[first].y - boxes[second].y) > 0.3 * thickness:
            return False
        return ends[first][1] and ends[second][0] and gap < 0.6 * thickness if shaped else gap < 0.45 * thickness

    fleet = []
    for ship in _chains(pieces, joined):
        ship.sort(key=lambda piece: boxes[piece].x)
        if ends[ship[0]][0] != ends[ship[-1]][1]:
            return None
        length = sum(1 + max(round((boxes[piece].width - thickness) / step), 0) for piece in ship)
        fleet += [length] * _copies(ship[0].box.union(ship[-1].box), drawing)
    return fleet


def _flat_ends(piece: Mark, upright: bool) -> tuple[bool, bool]:
    north_west, north_east, south_east, south_west = SQUARE_CORNERS.get(
        piece.readings.best
        if piece.readings.ranked[0][1] > 0.9 and abs(piece.box.width / piece.box.height - 1) < 0.4
        else "",
        piece.silhouette.square_corners,
    )
    if upright:
        return north_west and north_east, south_west and south_east
    return north_west and south_west, north_east and south_east


def _piece_length(widths: Sequence[float], thickness: float) -> float:
    """What one more cell adds to a ship that is drawn in one piece."""
    steps = [longer - shorter for shorter, longer in pairwise(sorted([thickness, *widths]))]
    return min((step for step in steps if 0.7 * thickness < step < 1.8 * thickness), default=1.1 * thickness)


def _copies(ship: Box, drawing: Drawing) -> int:
    """A ship may be drawn once, with "x 3" or "3 x" beside it."""
    level = [mark for mark in drawing.margin if are_level(ship, mark.box) and 0 < ship.gap(mark.box) < 1.5]
    for first, second in pairwise(sorted(level, key=lambda mark: mark.box.x)):
        text = likeliest(first, DIGITS + "X") + likeliest(second, DIGITS + "X")
        if len(text) == 2 and text.count("X") == 1 and first.box.gap(second.box) < 0.4:
            return int(text.replace("X", ""))
    return 1


def read_bank(drawing: Drawing) -> tuple[Shape, ...] | None:
    """Shapes drawn as joined squares, or as loose discs or squares at a regular spacing."""
    if drawing.polyominoes:
        side = min(drawing.polyominoes[0].box.width, drawing.polyominoes[0].box.height)
        groups = _chains(drawing.polyominoes, lambda first, second: first.box.gap(second.box) < max(side, 1.5))
        grid = Box(0, 0, drawing.cols, drawing.rows)
        nearest = min(groups, key=lambda group: min(shape.box.gap(grid) for shape in group) - len(group) / 4)
        ordered = sorted(nearest, key=lambda shape: shape.box.left)
        return tuple(frozenset(Cell(*square) for square in shape.squares) for shape in ordered)
    boxes = [
        mark.box for mark in drawing.margin if _is_piece(mark) and abs(mark.box.width / mark.box.height - 1) < 0.15
    ]
    if len(boxes) < 4:
        return None
    spacing = median(min(abs(box.x - o.x) + abs(box.y - o.y) for o in boxes if o is not box) for box in boxes)
    shapes = []
    for group in _chains(boxes, lambda a, b: abs(a.x - b.x) + abs(a.y - b.y) < 1.2 * spacing):
        left, top = min(box.x for box in group), min(box.y for box in group)
        shapes.append(frozenset(Cell(round((b.y - top) / spacing), round((b.x - left) / spacing)) for b in group))
    return tuple(shapes)
