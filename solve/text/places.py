"""Reads the names that cells, points and lines print for themselves."""

import re

from ...errors import UsageError
from ..grid import Cell, Point


def text_to_cell(text: str) -> Cell:
    match = re.fullmatch(r"r([0-9]{1,3})c([0-9]{1,3})", text.lower())
    if not match:
        raise UsageError(f"`{text[:20]}` is not a cell; write r2c5 for row 2, column 5")
    return Cell(int(match[1]) - 1, int(match[2]) - 1)


def text_to_point(text: str) -> Point:
    """One cell names its centre, two their common edge, and four, or two diagonal ones, their common corner."""
    cells = [text_to_cell(name) for name in text.split("/")]
    rows, cols = [cell.row for cell in cells], [cell.col for cell in cells]
    point = Point(min(rows) + max(rows) + 1, min(cols) + max(cols) + 1)
    if not set(cells) <= set(point.cells):
        raise UsageError(f"the cells `{text[:40]}` do not meet; name neighbours, such as r1c1/r1c2")
    return point
