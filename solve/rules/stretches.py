"""The parts into which blocked cells cut the rows and columns."""

from collections.abc import Container, Iterable
from itertools import groupby, takewhile

from ..grid import Cell, Direction
from ..puzzle import Puzzle
from .geometry import ray


def stretches(lines: Iterable[list[Cell]], blocks: Container[Cell]) -> list[list[Cell]]:
    return [list(cells) for line in lines for blocked, cells in groupby(line, blocks.__contains__) if not blocked]


def stretch_from(puzzle: Puzzle, cell: Cell, direction: Direction, blocks: Container[Cell]) -> list[Cell]:
    """The cells from the next one in that direction up to a block or the frame."""
    return list(takewhile(lambda other: other not in blocks, ray(puzzle, cell, direction)))
