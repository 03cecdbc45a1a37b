"""Brute force, written from the rule texts and sharing no code with the solver.

Each module in `references` lists a Reference for each of its genres in REFERENCES. test_genres.py finds them.
"""

import importlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, permutations, product
from pathlib import Path
from random import Random

from gridkey.solve.grid import Cell, Line, Point, Side
from gridkey.solve.puzzle import Clue, Number, Puzzle, Symbol

Grid = Mapping[Cell, str]  # the token of each cell
Rule = Callable[[Puzzle, Grid], bool]

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


@dataclass(frozen=True)
class Reference:
    genre: str
    draw: Callable[[Random], Puzzle]  # a small random puzzle, which may have any number of solutions
    candidates: Callable[[Puzzle], Iterable[Grid]]  # every grid of the answer's form, right or wrong
    rules: Mapping[str, Rule]  # by name, cheapest first; some drawn puzzle needs a candidate that breaks just that one


@cache
def all_references() -> dict[str, Reference]:
    paths = sorted((Path(__file__).parent / "references").glob("*.py"))
    modules = [importlib.import_module(f"tests.solve.references.{path.stem}") for path in paths]
    return {reference.genre: reference for module in modules for reference in module.REFERENCES}


# Drawing puzzles


def number(*values: object, **more) -> Clue:
    return Clue(tuple(Number(str(value)) for value in values), **more)


def symbols(*kinds: Symbol) -> list[Clue]:
    return [Clue(symbol=kind) for kind in kinds]


def cells_of(rows: int, cols: int) -> list[Cell]:
    return [Cell(row, col) for row in range(rows) for col in range(cols)]


def scatter(rng: Random, rows: int, cols: int, how_many: int, clues: Sequence[Clue]) -> dict[Cell, Clue]:
    return {cell: rng.choice(clues) for cell in rng.sample(cells_of(rows, cols), how_many)}


def some_lines(rng: Random, rows: int, cols: int, how_many: int) -> list[Line]:
    lines = [Line(side, at) for side in Side for at in range(cols if side.heads_columns else rows)]
    return rng.sample(lines, how_many)


def scatter_outside(rng: Random, rows: int, cols: int, how_many: int, clues: Sequence[Clue]):
    return {line: (rng.choice(clues),) for line in some_lines(rng, rows, cols, how_many)}


def random_labels(rng: Random, rows: int, cols: int, regions: int) -> dict[Cell, int]:
    """Connected regions, grown from random seeds."""
    cells = cells_of(rows, cols)
    labels = {cell: label for label, cell in enumerate(rng.sample(cells, regions))}
    while len(labels) < len(cells):
        cell = rng.choice(list(labels))
        if (other := rng.choice(around(cell))) in cells:
            labels.setdefault(other, labels[cell])
    return labels


def borders_of(labels: Mapping[Cell, object]) -> frozenset[Point]:
    pairs = [(a, b) for a in labels for b in around(a) if b in labels and labels[a] != labels[b]]
    return frozenset(Point(a.row + b.row + 1, a.col + b.col + 1) for a, b in pairs)


# Candidates


def fillings(puzzle: Puzzle, tokens: Sequence[str], empty: Iterable[Cell] = ()) -> Iterator[Grid]:
    """Any token in each cell, but for those that stay empty."""
    fixed = set(empty)
    for chosen in product(*(["."] if cell in fixed else tokens for cell in puzzle.cells)):
        yield dict(zip(puzzle.cells, chosen, strict=True))


def shadings(puzzle: Puzzle) -> Iterator[Grid]:
    return fillings(puzzle, ".#")


def row_permutations(puzzle: Puzzle, tokens: Sequence[str]) -> Iterator[Grid]:
    """The tokens in any order in each row."""
    for rows in product(sorted(set(permutations(tokens))), repeat=puzzle.rows):
        yield dict(zip(puzzle.cells, (token for row in rows for token in row), strict=True))


@cache
def closed_lines(rows: int, cols: int) -> list[Grid]:
    """Every drawing of lines through cells that has no loose end: any number of loops, which may cross."""
    corners = cells_of(rows - 1, cols - 1)
    drawings = []
    for bits in product((False, True), repeat=len(corners)):
        inside = {corner for corner, bit in zip(corners, bits, strict=True) if bit}
        grid = {}
        for row, col in cells_of(rows, cols):
            turn = [(row - 1, col - 1), (row - 1, col), (row, col), (row, col - 1), (row - 1, col - 1)]
            sides = [side for side, a, b in zip("NESW", turn, turn[1:], strict=False) if (a in inside) != (b in inside)]
            grid[Cell(row, col)] = "".join(sides) or "."
        drawings.append(grid)
    return drawings


def numbered(groups: Iterable[Iterable[Cell]], rest: Grid | None = None) -> Grid:
    """A division's tokens: regions count from 1 in reading order."""
    ordered = sorted(sorted(group) for group in groups)
    return {cell: str(label) for label, group in enumerate(ordered, 1) for cell in group} | dict(rest or {})


# Terms for rules


@cache
def around(cell: Cell, corners: bool = False) -> list[Cell]:
    steps = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if (a or b) and (corners or not (a and b))]
    return [Cell(cell.row + down, cell.col + right) for down, right in steps]


def where(grid: Grid, token: str = "#") -> set[Cell]:
    return {cell for cell, held in grid.items() if held == token}


def having(puzzle: Puzzle, *kinds: Symbol) -> list[Cell]:
    return [cell for cell, clue in puzzle.clues.items() if clue.symbol in kinds]


def numbers_in(puzzle: Puzzle) -> dict[Cell, int]:
    """The value of each cell's number, bar the question marks."""
    clues = puzzle.clues.items()
    return {cell: clue.numbers[0].value for cell, clue in clues if clue.numbers and clue.numbers[0].value is not None}


def groups(cells: Iterable[Cell], corners: bool = False) -> list[set[Cell]]:
    left, found = set(cells), []
    while left:
        group = [left.pop()]
        for cell in group:
            near = left.intersection(around(cell, corners))
            left -= near
            group += near
        found.append(set(group))
    return found


def ahead(grid: Grid, cell: Cell, step: tuple[int, int]) -> list[str]:
    """The tokens from the next cell to the edge."""
    following = Cell(cell.row + step[0], cell.col + step[1])
    return [grid[following], *ahead(grid, following, step)] if following in grid else []


def lines_of(puzzle: Puzzle, grid: Grid) -> list[list[str]]:
    rows = [[grid[row, col] for col in range(puzzle.cols)] for row in range(puzzle.rows)]
    return rows + [list(column) for column in zip(*rows, strict=True)]


def views(puzzle: Puzzle, grid: Grid) -> Iterator[tuple[Clue, list[str]]]:
    """Each outside clue, with the tokens of its line from the nearest."""
    for line, clues in puzzle.outside.items():
        for clue in clues:
            yield clue, [grid[cell] for cell in puzzle.cells_along(line)]


def runs(tokens: Iterable[str]) -> list[list[str]]:
    return [list(run) for filled, run in groupby(tokens, lambda token: token != ".") if filled]


def outline(cells: Iterable[Cell]) -> tuple:
    """What is the same of a shape however it is moved, turned or flipped."""
    forms = []
    for up, left, swap in product((1, -1), (1, -1), (False, True)):
        moved = sorted((col * up, row * left) if swap else (row * up, col * left) for row, col in cells)
        forms.append(tuple((row - moved[0][0], col - moved[0][1]) for row, col in moved))
    return min(forms)


# Rules that several genres have


def counts_hold(puzzle: Puzzle, grid: Grid) -> bool:
    return all(clue.numbers[0].value in (None, line.count("#")) for clue, line in views(puzzle, grid))


def given(token: str, *kinds: Symbol) -> Rule:
    return lambda puzzle, grid: all(grid[cell] == token for cell in having(puzzle, *kinds))


def given_numbers_stay(puzzle: Puzzle, grid: Grid) -> bool:
    return all(grid[cell] == str(value) for cell, value in numbers_in(puzzle).items())


def numbers_unshaded(puzzle: Puzzle, grid: Grid) -> bool:
    return all(grid[cell] == "." for cell, clue in puzzle.clues.items() if clue.numbers)


def none_adjacent(puzzle: Puzzle, grid: Grid) -> bool:
    return not any(grid.get(other) == "#" for cell in where(grid) for other in around(cell))


def none_touching(puzzle: Puzzle, grid: Grid) -> bool:
    return not any(grid.get(other) == "#" for cell in where(grid) for other in around(cell, True))


def shaded_connected(puzzle: Puzzle, grid: Grid) -> bool:
    return len(groups(where(grid))) <= 1


def no_shaded_square(puzzle: Puzzle, grid: Grid) -> bool:
    shaded = where(grid)
    return not any({(row + 1, col), (row, col + 1), (row + 1, col + 1)} <= shaded for row, col in shaded)


def loops(grid: Grid) -> list[list[Cell]]:
    """The cells of each closed line, in order. A line goes straight on at a crossing."""
    left = {(cell, side) for cell, token in grid.items() for side in token if side in STEPS}
    found = []
    while left:
        cell, side = min(left)
        path = []
        while (cell, side) in left:
            path.append(cell)
            back = "SWNE"["NESW".index(side)]
            following = Cell(cell.row + STEPS[side][0], cell.col + STEPS[side][1])
            left -= {(cell, side), (following, back)}
            cell, side = following, side if len(grid[following]) == 4 else grid[following].replace(back, "")
        found.append(path)
    return found


def one_loop(puzzle: Puzzle, grid: Grid) -> bool:
    return "NESW" not in grid.values() and len(loops(grid)) == 1
