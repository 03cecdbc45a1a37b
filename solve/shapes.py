"""Polyominoes: the named ones, their orientations, and the name of a group of cells."""

from collections.abc import Iterable
from functools import cache

from .grid import Cell
from .puzzle import Shape


def normalised(cells: Iterable[Cell]) -> Shape:
    """The cells, moved so that they touch row 0 and column 0."""
    listed = list(cells)
    top = min((cell.row for cell in listed), default=0)
    left = min((cell.col for cell in listed), default=0)
    return frozenset(Cell(cell.row - top, cell.col - left) for cell in listed)


def drawing_to_shape(drawing: str) -> Shape:
    """Rows of `#` and `.`, separated by `/`."""
    rows = enumerate(drawing.split("/"))
    return normalised(Cell(row, col) for row, text in rows for col, char in enumerate(text) if char == "#")


def shape_to_drawing(shape: Shape) -> str:
    rows = range(max(cell.row for cell in shape) + 1)
    cols = range(max(cell.col for cell in shape) + 1)
    return "/".join("".join("#" if Cell(row, col) in shape else "." for col in cols) for row in rows)


def bar(length: int) -> Shape:
    return frozenset(Cell(0, col) for col in range(length))


@cache
def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Every different way to turn and flip a shape, in an order that is the same for all of them."""
    found = set()
    for _ in range(4):
        shape = normalised(Cell(cell.col, -cell.row) for cell in shape)
        found |= {shape, normalised(Cell(cell.row, -cell.col) for cell in shape)}
    return tuple(sorted(found, key=sorted))


def canonical(cells: Iterable[Cell]) -> Shape:
    """One orientation that stands for all: two groups of cells are congruent if theirs are equal."""
    return orientations(normalised(cells))[0]


def is_connected(shape: Shape) -> bool:
    reached = sorted(shape)[:1]
    for row, col in reached:
        near = (Cell(row - 1, col), Cell(row + 1, col), Cell(row, col - 1), Cell(row, col + 1))
        reached += [cell for cell in near if cell in shape and cell not in reached]
    return len(reached) == len(shape)


PENTOMINOES = {
    "F": drawing_to_shape(".##/##./.#."),
    "I": drawing_to_shape("#####"),
    "L": drawing_to_shape("####/#..."),
    "N": drawing_to_shape("##../.###"),
    "P": drawing_to_shape("##/##/#."),
    "T": drawing_to_shape("###/.#./.#."),
    "U": drawing_to_shape("#.#/###"),
    "V": drawing_to_shape("#../#../###"),
    "W": drawing_to_shape("#../##./.##"),
    "X": drawing_to_shape(".#./###/.#."),
    "Y": drawing_to_shape("####/.#.."),
    "Z": drawing_to_shape("##./.#./.##"),
}
TETROMINOES = {
    "I": drawing_to_shape("####"),
    "L": drawing_to_shape("###/#.."),
    "O": drawing_to_shape("##/##"),
    "S": drawing_to_shape(".##/##."),
    "T": drawing_to_shape("###/.#."),
}

_NAMES = {canonical(shape): name for family in (PENTOMINOES, TETROMINOES) for name, shape in family.items()}


def shape_name(cells: Iterable[Cell]) -> str | None:
    """The letter of the pentomino or tetromino that the cells form, however it lies; None for any other shape."""
    return _NAMES.get(canonical(cells))
