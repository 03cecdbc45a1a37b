"""Fillomino, Shikaku, Four Winds, Domino Search and Pentominous (Borders)."""

from dataclasses import replace
from functools import cache

from gridkey.solve.grid import Cell, Point
from gridkey.solve.puzzle import Puzzle, Symbol
from tests.solve import brute
from tests.solve.brute import Reference, around, groups, having, number, numbered, numbers_in, scatter, symbols, where
from tests.solve.references.divided import PENTOMINOUS, draw_pentominous, pentomino_divisions, regions_of


@cache
def _into_pieces(cells, sizes):
    """Every division of the cells into connected pieces of these sizes."""
    if not cells:
        return [[]]
    pieces, divisions = {frozenset([min(cells)])}, []
    for size in range(1, max(sizes) + 1):
        if size in sizes:
            divisions += [[piece, *rest] for piece in pieces for rest in _into_pieces(cells - piece, sizes)]
        pieces = {piece | {new} for piece in pieces for cell in piece for new in around(cell) if new in cells - piece}
    return divisions


def divisions(sizes):
    def candidates(puzzle):
        holes = having(puzzle, Symbol.BLOCK)
        for pieces in _into_pieces(frozenset(puzzle.cells) - set(holes), sizes):
            yield numbered(pieces, dict.fromkeys(holes, "."))

    return candidates


def some_borders(rng, rows, cols, how_many):
    edges = [Point(y, x) for y in range(1, 2 * rows) for x in range(1, 2 * cols) if (y + x) % 2]
    return frozenset(rng.sample(edges, how_many))


def borders_part(puzzle, grid):
    return all(grid[a] != grid[b] for a, b in (edge.cells for edge in puzzle.borders))


def draw_fillomino(rng):
    rows, cols = rng.choice([(3, 3), (2, 4)])
    clues = scatter(rng, rows, cols, rng.randint(1, 3), [number(value) for value in "123445?"])
    return Puzzle("fillomino", rows, cols, clues, borders=some_borders(rng, rows, cols, rng.randint(0, 1)))


def sized_divisions(puzzle):
    for pieces in _into_pieces(frozenset(puzzle.cells), range(1, 10)):
        yield {cell: str(len(piece)) for piece in pieces for cell in piece}


def equal_sizes_apart(puzzle, grid):
    return all(len(group) == int(token) for token in set(grid.values()) for group in groups(where(grid, token)))


def draw_numbers(genre, values, how_many):
    def draw(rng):
        holes = scatter(rng, 2, 4, rng.randint(0, 1), symbols(Symbol.BLOCK))
        return Puzzle(genre, 2, 4, holes | scatter(rng, 2, 4, how_many, [number(value) for value in values]))

    return draw


def one_number_each(puzzle, grid):
    clued = [grid[cell] for cell, clue in puzzle.clues.items() if clue.numbers]
    return sorted(clued) == sorted(set(grid.values()) - {"."})


def sizes_hold(extra):
    return lambda puzzle, grid: all(len(where(grid, grid[at])) == n + extra for at, n in numbers_in(puzzle).items())


def rectangular(puzzle, grid):
    return all(len({row for row, _ in r}) * len({col for _, col in r}) == len(r) for r in regions_of(grid))


def straight_from_numbers(puzzle, grid):
    """Each cell has an unbroken line of its own region back to its number."""
    for source in (cell for cell, clue in puzzle.clues.items() if clue.numbers):
        region = where(grid, grid[source])
        for cell in region:
            (top, bottom), (left, right) = (sorted(axis) for axis in zip(source, cell, strict=True))
            line = {Cell(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)}
            if (top != bottom and left != right) or not line <= region:
                return False
    return True


def draw_dominoes(rng):
    """A set with doubles, or one without; perhaps with a hidden number, or with a column of holes."""
    halves = list(rng.choice(["000011112222", "111222333444"]))
    rng.shuffle(halves)
    clues = {cell: number(half) for cell, half in zip(brute.cells_of(3, 4), halves, strict=True)}
    if rng.random() < 0.3:
        clues[Cell(1, 1)] = number("?")
    if rng.random() < 0.3:
        return Puzzle("domino-search", 3, 5, clues | {Cell(row, 4): symbols(Symbol.BLOCK)[0] for row in range(3)})
    return Puzzle("domino-search", 3, 4, clues)


def each_domino_once(puzzle, grid):
    known = numbers_in(puzzle)
    kinds = sorted(set(known.values()))
    whole = [[a, b] for a in kinds for b in kinds if a < b or (a == b and len(kinds) == 3)]
    return any(
        sorted(sorted(known.get(cell, hidden) for cell in domino) for domino in regions_of(grid)) == whole
        for hidden in kinds
    )


def draw_pentominous_borders(rng):
    puzzle = draw_pentominous(rng)
    return replace(puzzle, genre="pentominous-borders", borders=some_borders(rng, puzzle.rows, puzzle.cols, 1))


REFERENCES = [
    Reference(
        "fillomino",
        draw_fillomino,
        sized_divisions,
        {"givens": brute.given_numbers_stay, "borders": borders_part, "equal sizes lie apart": equal_sizes_apart},
    ),
    Reference(
        "shikaku",
        draw_numbers("shikaku", "2234???", 3),
        divisions(range(1, 9)),
        {"one number each": one_number_each, "areas": sizes_hold(0), "rectangles": rectangular},
    ),
    Reference(
        "four-winds",
        draw_numbers("four-winds", "0123???", 3),
        divisions(range(1, 9)),
        {"one number each": one_number_each, "lengths": sizes_hold(1), "straight lines": straight_from_numbers},
    ),
    Reference("domino-search", draw_dominoes, divisions((2,)), {"each domino once": each_domino_once}),
    Reference(
        "pentominous-borders", draw_pentominous_borders, pentomino_divisions, {"borders": borders_part} | PENTOMINOUS
    ),
]
