"""Which pair's line runs through each cell, and what follows from the fact that the lines cannot cross.

What follows excludes no solution. It gives the solver unknowns for which way a line passes each end, so that one learnt
clause rules out all the lines that pass the same way, wherever exactly they run.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product

from ..expressions import FALSE, TRUE, Lit, count
from ..formula import Formula
from ..grid import Cell, Point
from .geometry import adjacent_pairs, edge_between

# The clauses grow with cells times pairs. Many short lines have few ways to run, and are solved sooner without them.
FEW_PAIRS = 20
LONG_LINE = 12  # cells for each pair

Pair = tuple[Cell, Cell]
Owners = Mapping[Cell, Mapping[int, Lit]]  # for each cell, whether the line of each pair runs through it

# For one line and each cell: whether the line crosses the grid line that rises from the cell's top left corner an odd
# number of times. If so, the cell is said to be under the line.
Under = Mapping[tuple[int, int], Lit]


def named_lines(
    formula: Formula, area: Collection[Cell], pairs: Sequence[Pair]
) -> tuple[dict[Point, Lit], dict[Cell, Lit], Owners]:
    """Whether each edge is crossed and each cell used, and by whose line. The caller sees that they form lines."""
    names = {cell: name for name, pair in enumerate(pairs) for cell in pair}
    edges = formula.flags(edge_between(*pair) for pair in adjacent_pairs(area))
    used = {cell: TRUE if cell in names else formula.flag() for cell in area}
    owner = {
        cell: {names[cell]: TRUE} if cell in names else formula.choice(range(len(pairs)), when=used[cell])
        for cell in area
    }
    for first, second in adjacent_pairs(area):
        lit = edges[edge_between(first, second)]
        for name in {*owner[first], *owner[second]}:
            formula.require_same(owner[first].get(name, FALSE), owner[second].get(name, FALSE), when=lit)
    if len(pairs) <= FEW_PAIRS or len(area) >= LONG_LINE * len(pairs):
        lines_cannot_cross(formula, owner, pairs)
    return edges, used, owner


def lines_cannot_cross(formula: Formula, owner: Owners, pairs: Sequence[Pair]) -> None:
    """The sides on which two lines pass each other's ends must agree, and a gap holds only so many lines."""
    rows, cols = max(cell.row for cell in owner) + 1, max(cell.col for cell in owner) + 1
    under = [
        _under(formula, {cell: names[name] for cell, names in owner.items() if name in names}, pair, rows, cols)
        for name, pair in enumerate(pairs)
    ]
    for one, other in combinations(range(len(pairs)), 2):
        passes = [under[one][end] for end in pairs[other]] + [under[other][end] for end in pairs[one]]
        _require_parity(formula, passes, odd=_alternate(pairs[one], pairs[other]))
    ends = [end for pair in pairs for end in pair]
    gaps = list(combinations(ends, 2))
    for end in ends:
        gaps += [(end, Cell(row, end.col)) for row in (-1, rows)] + [(end, Cell(end.row, col)) for col in (-1, cols)]
    for gap in gaps:
        _room_in_gap(formula, gap, pairs, under)


def _under(formula: Formula, on_line: Mapping[tuple[int, int], Lit], pair: Pair, rows: int, cols: int) -> Under:
    """The two corners of an edge that the line does not cross are alike, unless just one end is above that edge.

    For an upright edge that is the definition. For a level one, take the column of cells above it: the line goes in
    as often as out, but for its ends there.
    """
    (first_row, first_col), (second_row, second_col) = pair
    under = {}
    for row, col in product(range(rows + 1), range(cols + 1)):
        if 0 < row < rows and 0 < col < cols:
            under[row, col] = formula.flag()
        else:
            under[row, col] = TRUE if row == rows and (first_col < col) != (second_col < col) else FALSE
    for (row, col), here in under.items():
        if row < rows and 0 < col < cols:
            for cell in (row, col - 1), (row, col):
                formula.require_same(here, under[row + 1, col], when=~on_line.get(cell, FALSE))
        if col < cols and 0 < row < rows:
            one_end_above = (col == first_col and row > first_row) != (col == second_col and row > second_row)
            right = ~under[row, col + 1] if one_end_above else under[row, col + 1]
            for cell in (row - 1, col), (row, col):
                formula.require_same(here, right, when=~on_line.get(cell, FALSE))
    return under


def _alternate(one: Pair, other: Pair) -> bool:
    """Whether the ends of the pairs alternate from left to right. Just then, an odd number are under the other line.

    Walk along one line. By `_under`, being under the other changes just on passing below one of the other's ends. A
    line passes an end, below or above, an odd number of times just if that end lies between its own.
    """
    left, right = sorted((end.col, -end.row) for end in one)
    return sum(left < (end.col, -end.row) < right for end in other) == 1


def _require_parity(formula: Formula, literals: Sequence[Lit], odd: bool) -> None:
    for values in product((False, True), repeat=len(literals)):
        if sum(values) % 2 != odd:
            formula.forbid(*[lit if value else ~lit for lit, value in zip(literals, values, strict=True)])


def _room_in_gap(formula: Formula, gap: Pair, pairs: Sequence[Pair], under: Sequence[Under]) -> None:
    """No more lines pass between two ends, or an end and the frame, than a king has cells to cross there.

    If a line keeps off the king's way, being under it changes on that way just below its ends. So a line for which
    that fails takes up a cell of the way. Those ends can be counted only if none lies in the gap's rectangle.
    """
    (top, bottom), (left, right) = sorted(cell.row for cell in gap), sorted(cell.col for cell in gap)
    room = max(bottom - top, right - left) - 1
    if room >= len(pairs) - 1 or any(
        top <= end.row <= bottom and left <= end.col <= right and end not in gap for pair in pairs for end in pair
    ):
        return
    passing = []
    for pair, is_under in zip(pairs, under, strict=True):
        if gap[0] not in pair and gap[1] not in pair:
            one, other = is_under.get(gap[0], FALSE), is_under.get(gap[1], FALSE)
            ends_above = sum(end.row < top and left <= end.col < right for end in pair)
            passing.append(formula.differ(one, ~other if ends_above == 1 else other))
    formula.require(count(passing) <= room)
