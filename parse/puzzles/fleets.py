"""A fleet, or a bank of shapes, from its drawing beside the grid."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median
from typing import TypeVar

from ...ocr.drawing import Drawing, Mark, Polyomino
from ...ocr.geometry import Box
from ...solve.grid import Cell
from ...solve.puzzle import Shape
from .characters import ARROWS, DIGITS, LETTERS, are_level, fit, likeliest

T = TypeVar("T", Mark, Polyomino)

# All in cells.
SMALLEST_PIECE = 0.2
MULTIPLIER_REACH = 1.5  # from a ship
MULTIPLIER_GAP = 0.4  # between the x and its digit
SHAPE_GAP = 1.5  # the shapes of one bank lie within this of each other

# In the pieces' own thickness.
GROUP_GAP = 3.0  # the ships of one fleet lie within this of each other
SLACK = 0.3  # in a piece's thickness and place
PIECE_GAP = 0.6  # within a ship
PLAIN_PIECE_GAP = 0.45  # where pieces have no bow and stern, and only the gaps tell the ships apart
LONGEST_PIECE = 1.6  # what is longer is a whole ship
USUAL_STEP = 1.1  # that one more cell adds to a whole ship
STEPS = (0.7, 1.8)

SOLID = 0.86  # the convexity of a ship's piece
OUTLINED = 0.2  # the tone inside a piece that is not filled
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
    thickness = median(piece.thickness for piece in pieces)
    pieces = [piece for piece in pieces if abs(piece.thickness / thickness - 1) < SLACK]
    groups = _chains(pieces, lambda first, second: first.box.gap(second.box) < GROUP_GAP * thickness)
    nearest = _nearest(groups, drawing, head_start=1 / 8)
    fleets = [_ships(nearest, drawing, upright=upright) for upright in (False, True)]
    fleet = min(filter(None, fleets), key=len, default=None)
    return tuple(sorted(fleet, reverse=True)) if fleet else None


def _is_piece(mark: Mark) -> bool:
    written = mark.readings.chance(*DIGITS, *LETTERS) > 0.7 and mark.readings.best not in ("O", "D")
    solid = mark.silhouette.convexity > SOLID and not mark.silhouette.points and not mark.inner
    plump = mark.tone > OUTLINED or mark.thickness > 0.85 * mark.box.height
    return solid and plump and not written and mark.thickness > SMALLEST_PIECE


def _chains(items: Sequence[T], linked: Callable[[T, T], bool]) -> list[list[T]]:
    left, groups = list(items), []
    while left:
        group = [left.pop(0)]
        for item in group:
            group += [other for other in left if linked(item, other)]
            left = [other for other in left if other not in group]
        groups.append(group)
    return groups


def _nearest(groups: Sequence[list[T]], drawing: Drawing, head_start: float) -> list[T]:
    """A drawn solution often has a copy of the fleet or bank. Each item brings its group `head_start` cells nearer."""

    def distance(group: list[T]) -> float:
        return min(item.box.gap(drawing.frame) for item in group) - head_start * len(group)

    return min(groups, key=distance, default=[])


def _ships(pieces: Sequence[Mark], drawing: Drawing, upright: bool) -> list[int] | None:
    """The ships' lengths if all lie across, or all upright; None if the pieces make no such ships."""
    boxes = {p: Box(p.box.top, p.box.left, p.box.bottom, p.box.right) if upright else p.box for p in pieces}
    if not pieces or any(box.height > (1 + SLACK) * box.width for box in boxes.values()):
        return None
    thickness = median(box.height for box in boxes.values())
    step = _piece_length([box.width for box in boxes.values()], thickness)
    ends = {piece: _flat_ends(piece, upright) for piece in pieces}
    has_whole_ships = any(box.width > LONGEST_PIECE * thickness for box in boxes.values())
    shaped = has_whole_ships or any(start != end for start, end in ends.values())

    def joined(first: Mark, second: Mark) -> bool:
        first, second = sorted((first, second), key=lambda piece: boxes[piece].x)
        gap = boxes[second].left - boxes[first].right
        if abs(boxes[first].y - boxes[second].y) > SLACK * thickness:
            return False
        if not shaped:
            return gap < PLAIN_PIECE_GAP * thickness
        return ends[first][1] and ends[second][0] and gap < PIECE_GAP * thickness

    fleet = []
    for ship in _chains(pieces, joined):
        ship.sort(key=lambda piece: boxes[piece].x)
        if ends[ship[0]][0] != ends[ship[-1]][1]:
            return None
        length = sum(1 + max(round((boxes[piece].width - thickness) / step), 0) for piece in ship)
        fleet += [length] * _copies(ship[0].box.union(ship[-1].box), drawing)
    return fleet


def _flat_ends(piece: Mark, upright: bool) -> tuple[bool, bool]:
    label, chance = piece.readings.ranked[0]
    is_known = label in SQUARE_CORNERS and chance > 0.9 and abs(piece.aspect - 1) < 0.4
    corners = SQUARE_CORNERS[label] if is_known else piece.silhouette.square_corners
    north_west, north_east, south_east, south_west = corners
    if upright:
        return north_west and north_east, south_west and south_east
    return north_west and south_west, north_east and south_east


def _piece_length(widths: Sequence[float], thickness: float) -> float:
    """What one more cell adds to a ship that is drawn in one piece."""
    steps = [longer - shorter for shorter, longer in pairwise(sorted([thickness, *widths]))]
    least, most = (share * thickness for share in STEPS)
    return min((step for step in steps if least < step < most), default=USUAL_STEP * thickness)


def _copies(ship: Box, drawing: Drawing) -> int:
    """A ship may be drawn once, with "x 3" or "3 x" beside it."""
    level = [mark for mark in drawing.margin if are_level(ship, mark.box) and 0 < ship.gap(mark.box) < MULTIPLIER_REACH]
    for first, second in pairwise(sorted(level, key=lambda mark: mark.box.x)):
        text = likeliest(first, DIGITS + "X") + likeliest(second, DIGITS + "X")
        if len(text) == 2 and text.count("X") == 1 and first.box.gap(second.box) < MULTIPLIER_GAP:
            return int(text.replace("X", ""))
    return 1


def read_bank(drawing: Drawing) -> tuple[Shape, ...] | None:
    return _joined_shapes(drawing) if drawing.polyominoes else _loose_shapes(drawing)


def _joined_shapes(drawing: Drawing) -> tuple[Shape, ...] | None:
    reach = max(drawing.polyominoes[0].box.thickness, SHAPE_GAP)
    groups = _chains(drawing.polyominoes, lambda first, second: first.box.gap(second.box) < reach)
    bank = sorted(_nearest(groups, drawing, head_start=1 / 4), key=lambda shape: shape.box.left)
    # Part of a bank would make another puzzle.
    measured = {shape.box for shape in drawing.polyominoes}
    if any(_stands_among(mark, bank) for mark in drawing.margin if mark.box not in measured):
        return None
    return tuple(frozenset(Cell(*square) for square in shape.squares) for shape in bank)


def _stands_among(mark: Mark, bank: Sequence[Polyomino]) -> bool:
    """Whether it is one more shape, which could not be measured: it may be drawn aslant."""
    usual = median(shape.box.area for shape in bank)
    beside = any(are_level(mark.box, shape.box) and mark.box.gap(shape.box) < SHAPE_GAP for shape in bank)
    return beside and usual / 2 < mark.box.area < 3 * usual and fit(mark, DIGITS + ARROWS) < 0.9


def _loose_shapes(drawing: Drawing) -> tuple[Shape, ...] | None:
    """Shapes drawn as discs or squares at a regular spacing."""
    pieces = [mark for mark in drawing.margin if _is_piece(mark) and abs(mark.aspect - 1) < 0.15]
    if len(pieces) < 4:
        return None
    spacing = median(min(_steps(piece, other) for other in pieces if other is not piece) for piece in pieces)
    shapes = []
    for group in _chains(pieces, lambda first, second: _steps(first, second) < 1.2 * spacing):
        boxes = [piece.box for piece in group]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        shapes.append(frozenset(Cell(round((b.y - top) / spacing), round((b.x - left) / spacing)) for b in boxes))
    return tuple(shapes)


def _steps(first: Mark, second: Mark) -> float:
    return abs(first.box.x - second.box.x) + abs(first.box.y - second.box.y)
