"""Spiral Galaxies, Pentominous and their variants."""

from functools import cache
from itertools import combinations, product

from gridkey.solve.grid import Cell, Point
from gridkey.solve.puzzle import Clue, Puzzle, Settings, Symbol
from tests.solve import brute
from tests.solve.brute import Reference, around, groups, having, numbered, outline, symbols, where
from tests.solve.references.loops import ships_only
from tests.solve.references.placed import COUNTS, FLEET, SHIP_GIVENS

_LETTERS = {
    outline([(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)]): "P",
    outline([(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)]): "L",
    outline([(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]): "U",
}


def regions_of(grid):
    return [where(grid, label) for label in set(grid.values()) - {"#", "."}]


def _assignments(puzzle, rest):
    """Each other cell goes to any circle, and the cells under a circle go to that one."""
    under = {cell: centre for centre in puzzle.points for cell in centre.cells}
    cells = [cell for cell in puzzle.cells if cell not in rest]
    for owners in product(*([under[cell]] if cell in under else puzzle.points for cell in cells)):
        owned = [[c for c, owner in zip(cells, owners, strict=True) if owner == centre] for centre in puzzle.points]
        yield numbered(filter(None, owned), rest)


def galaxy_divisions(puzzle):
    return _assignments(puzzle, dict.fromkeys(having(puzzle, Symbol.BLOCK), "."))


def galaxy_divisions_with_ships(puzzle):
    for size in range(1, 4):
        for ships in combinations(puzzle.cells, size):
            yield from _assignments(puzzle, dict.fromkeys(ships, "#"))


def symmetric_about_circles(puzzle, grid):
    def has_centre(region, centre):
        turned = {(centre.y - 1 - row, centre.x - 1 - col) for row, col in region}
        return turned == region and region.issuperset(centre.cells)

    return all(any(has_centre(region, centre) for centre in puzzle.points) for region in regions_of(grid))


def regions_connected(puzzle, grid):
    return all(len(groups(region)) == 1 for region in regions_of(grid))


def draw_galaxies(rng):
    """Circles at the centres of three bands, which leave room for other divisions; at times one is astray."""
    rows = [1, 3, 5] if rng.random() < 0.5 else [1, 4]
    circles = [Point(y, rng.choice([3, 3, 3, 1, 2])) for y in rows]
    blocks = rng.choice([[], [], [Cell(0, 0), Cell(0, 2)]])
    holes = dict.fromkeys(blocks, Clue(symbol=Symbol.BLOCK))
    if rng.random() < 0.3:
        circles = [Point(3, 3), Point(1, 3), Point(5, 3), Point(3, 1), Point(3, 5)]
    return Puzzle("spiral-galaxies", 3, 3, holes, points=dict.fromkeys(circles, Symbol.CIRCLE))


def draw_galaxies_with_ships(rng):
    anywhere = [Point(rng.randrange(1, 4), rng.randrange(1, 6)) for _ in range(2)]
    rows, cols, circles = rng.choice([(2, 3, anywhere), (1, 5, [Point(1, 5)]), (2, 2, [Point(1, 1), Point(3, 3)])])
    return Puzzle(
        "spiral-galaxies-battleships",
        rows,
        cols,
        brute.scatter(rng, rows, cols, rng.randint(0, 1), SHIP_GIVENS),
        brute.scatter_outside(rng, rows, cols, rng.randint(0, 1), COUNTS),
        points=dict.fromkeys(circles, Symbol.CIRCLE),
        settings=Settings(fleet=rng.choice([(1,), (2,), (1, 1), (2, 1)])),
    )


@cache
def _into_fives(cells):
    if not cells:
        return [[]]
    pieces = {frozenset([min(cells)])}
    for _ in range(4):
        pieces = {piece | {new} for piece in pieces for cell in piece for new in around(cell) if new in cells - piece}
    return [[piece, *rest] for piece in pieces for rest in _into_fives(cells - piece)]


def pentomino_divisions(puzzle):
    holes = having(puzzle, Symbol.BLOCK)
    for pieces in _into_fives(frozenset(puzzle.cells) - set(holes)):
        yield numbered(pieces, dict.fromkeys(holes, "."))


def letters_name_shapes(puzzle, grid):
    lettered = [(cell, clue.letter) for cell, clue in puzzle.clues.items() if clue.letter]
    return all(_LETTERS.get(outline(where(grid, grid[cell]))) == letter for cell, letter in lettered)


def neighbours_differ(puzzle, grid):
    return not any(
        outline(first) == outline(second) and any(second.intersection(around(cell)) for cell in first)
        for first, second in combinations(regions_of(grid), 2)
    )


def draw_pentominous(rng):
    rows, cols, holes = rng.choice([(3, 5, 0), (4, 4, 1)])
    letters = brute.scatter(rng, rows, cols, 1, [Clue(letter=letter) for letter in _LETTERS.values()])
    return Puzzle("pentominous", rows, cols, letters | brute.scatter(rng, rows, cols, holes, symbols(Symbol.BLOCK)))


GALAXIES = {"regions are symmetric": symmetric_about_circles, "regions are connected": regions_connected}
PENTOMINOUS = {"letters name shapes": letters_name_shapes, "neighbours differ": neighbours_differ}

REFERENCES = [
    Reference("spiral-galaxies", draw_galaxies, galaxy_divisions, GALAXIES),
    Reference(
        "spiral-galaxies-battleships",
        draw_galaxies_with_ships,
        galaxy_divisions_with_ships,
        GALAXIES | {"counts": brute.counts_hold} | {name: ships_only(rule) for name, rule in FLEET.items()},
    ),
    Reference("pentominous", draw_pentominous, pentomino_divisions, PENTOMINOUS),
]
