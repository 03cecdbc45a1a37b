"""Hitori, Kuromasu, Heyawake, Akari, Minesweeper, Gaps, Statue Park and Pentopia."""

from functools import cache
from itertools import combinations, takewhile

from gridkey.solve.grid import ORTHOGONAL, Cell
from gridkey.solve.puzzle import Clue, Puzzle, Settings, Symbol
from gridkey.solve.shapes import drawing_to_shape
from tests.solve import brute
from tests.solve.brute import STEPS, Reference, around, groups, number, numbers_in, outline, scatter, symbols, where
from tests.solve.references.placed import pieces_apart, up_to
from tests.solve.references.shaded import sight_counts_hold
from tests.solve.references.walls import GIVEN_CELLS, unshaded_connected

SCATTERED = {"none adjacent": brute.none_adjacent, "the rest is connected": unshaded_connected}
BANKS = [tuple(map(drawing_to_shape, bank)) for bank in (("##/#.", "#"), ("##", "##"), ("###", "#"))]


def draw_hitori(rng):
    rows, cols = rng.choice([(3, 3), (3, 3), (1, 4)])
    return Puzzle("hitori", rows, cols, scatter(rng, rows, cols, rows * cols, [number(value) for value in "1234?"]))


def no_number_twice(puzzle, grid):
    left = [(cell, value) for cell, value in numbers_in(puzzle).items() if grid[cell] == "."]
    return not any(m == n and (a.row == b.row or a.col == b.col) for (a, m), (b, n) in combinations(left, 2))


def draw_kuromasu(rng):
    return Puzzle("kuromasu", 3, 4, scatter(rng, 3, 4, 2, [number(value) for value in "3456?"]))


def region_counts_hold(puzzle, grid):
    counts, shaded = numbers_in(puzzle), where(grid)
    return all(
        len(shaded.intersection(region)) == counts[cell]
        for region in regions_of(puzzle.rows, puzzle.cols, puzzle.borders)
        for cell in region
        if cell in counts
    )


@cache
def regions_of(rows, cols, borders):
    return Puzzle("", rows, cols, borders=borders).regions()


def draw_rooms(genre, rows, cols, regions):
    def draw(rng):
        clues = scatter(rng, rows, cols, 1, [number(value) for value in "0112?"])
        return Puzzle(genre, rows, cols, clues, borders=brute.borders_of(brute.random_labels(rng, rows, cols, regions)))

    return draw


def no_run_across_two_borders(puzzle, grid):
    for cell in where(grid, "."):
        for way in ORTHOGONAL:
            here, crossed = cell, 0
            while grid.get(here.step(way)) == ".":
                crossed += here.edge(way) in puzzle.borders
                here = here.step(way)
            if crossed > 1:
                return False
    return True


def draw_akari(rng):
    blocks = [*symbols(Symbol.BLOCK), *(number(value, symbol=Symbol.BLOCK) for value in "012?")]
    return Puzzle("akari", 3, 3, scatter(rng, 3, 3, 2, blocks))


def bulbs_seen(puzzle, grid, cell):
    board = dict(grid) | dict.fromkeys(puzzle.clues, "block")
    return sum(list(takewhile("block".__ne__, brute.ahead(board, cell, step))).count("#") for step in STEPS.values())


def all_lit(puzzle, grid):
    return all(cell in puzzle.clues or bulbs_seen(puzzle, grid, cell) for cell in where(grid, "."))


def neighbours_counted(corners):
    return lambda puzzle, grid: all(
        [grid.get(other) for other in around(cell, corners)].count("#") == value
        for cell, value in numbers_in(puzzle).items()
    )


def draw_minesweeper(rng):
    clues = scatter(rng, 3, 3, 3, [*symbols(Symbol.CROSS), *(number(value) for value in "0123?")])
    return Puzzle("minesweeper", 3, 3, clues, settings=Settings(mines=rng.choice([None, 2, 3])))


def draw_gaps(rng):
    gaps = brute.scatter_outside(rng, 8, 8, rng.randint(0, 1), [number(value) for value in "1113?"])
    return Puzzle("gaps", 8, 8, scatter(rng, 8, 8, 1, symbols(Symbol.SHADED, Symbol.CROSS)), gaps)


@cache
def _star_rows(size):
    """Every way to put two stars in each row so that none touch and no column has more than two."""
    pairs = [pair for pair in combinations(range(size), 2) if pair[1] - pair[0] > 1]
    apart = {pair: [other for other in pairs if all(abs(a - b) > 1 for a in pair for b in other)] for pair in pairs}
    ways = pairs
    for _ in range(size - 1):
        ways = [way + pair for way in ways for pair in apart[way[-2:]] if max(map(way.count, pair)) < 2]
    return ways


def star_grids(puzzle):
    """The smallest grid with a solution is too large to try everything, so wrong grids are right ones, spoilt."""
    for way in _star_rows(puzzle.rows):
        stars = [Cell(at // 2, col) for at, col in enumerate(way)]
        swapped = [Cell({0: 1, 1: 0}.get(row, row), col) for row, col in stars]
        for chosen in (stars, stars[1:], swapped):
            yield dict.fromkeys(puzzle.cells, ".") | dict.fromkeys(chosen, "#")


def gaps_hold(puzzle, grid):
    return all(
        clue.numbers[0].value in (None, "".join(line).strip(".").count(".")) for clue, line in brute.views(puzzle, grid)
    )


def draw_statue_park(rng):
    circles = scatter(rng, 3, 4, 2, symbols(Symbol.BLACK_CIRCLE, Symbol.WHITE_CIRCLE))
    return Puzzle("statue-park", 3, 4, circles, settings=Settings(shapes=rng.choice(BANKS)))


def shapes_left_over(puzzle, grid):
    """None if a piece is not in the bank."""
    bank = [_outline(shape) for shape in puzzle.settings.shapes]
    for piece in groups(where(grid)):
        if _outline(frozenset(piece)) not in bank:
            return None
        bank.remove(_outline(frozenset(piece)))
    return bank


_outline = cache(outline)


def draw_pentopia(rng):
    clues = [Clue(arrows=ways) for size in (1, 1, 2) for ways in combinations(ORTHOGONAL, size)]
    return Puzzle("pentopia", 3, 4, scatter(rng, 3, 4, 1, clues), settings=Settings(shapes=rng.choice(BANKS)))


def arrows_point_to_nearest(puzzle, grid):
    for cell, clue in puzzle.clues.items():
        views = {way: brute.ahead(grid, cell, way.value) for way in ORTHOGONAL}
        distances = {way: view.index("#") for way, view in views.items() if "#" in view}
        if {way for way, distance in distances.items() if distance == min(distances.values())} != set(clue.arrows):
            return False
    return True


def clues_unshaded(puzzle, grid):
    return all(grid[cell] == "." for cell in puzzle.clues)


REFERENCES = [
    Reference("hitori", draw_hitori, brute.shadings, SCATTERED | {"no number twice": no_number_twice}),
    Reference(
        "kuromasu",
        draw_kuromasu,
        up_to(5),
        {"numbers are unshaded": brute.numbers_unshaded} | SCATTERED | {"numbers count": sight_counts_hold},
    ),
    Reference(
        "heyawake",
        draw_rooms("heyawake", 3, 3, 4),
        brute.shadings,
        SCATTERED | {"counts": region_counts_hold, "no run across two borders": no_run_across_two_borders},
    ),
    Reference(
        "akari",
        draw_akari,
        brute.shadings,
        {
            "no bulb on a block": clues_unshaded,
            "counts": neighbours_counted(corners=False),
            "no bulb lights another": lambda puzzle, grid: not any(bulbs_seen(puzzle, grid, at) for at in where(grid)),
            "all is lit": all_lit,
        },
    ),
    Reference(
        "minesweeper",
        draw_minesweeper,
        brute.shadings,
        {
            "no mine on a clue": clues_unshaded,
            "counts": neighbours_counted(corners=True),
            "total": lambda puzzle, grid: puzzle.settings.mines in (None, len(where(grid))),
        },
    ),
    Reference(
        "gaps",
        draw_gaps,
        star_grids,
        GIVEN_CELLS
        | {
            "two in each line": lambda puzzle, grid: all(line.count("#") == 2 for line in brute.lines_of(puzzle, grid)),
            "stars do not touch": brute.none_touching,
            "gaps": gaps_hold,
        },
    ),
    Reference(
        "statue-park",
        draw_statue_park,
        up_to(4),
        {
            "black circles": brute.given("#", Symbol.BLACK_CIRCLE),
            "white circles": brute.given(".", Symbol.WHITE_CIRCLE),
            "the whole bank": lambda puzzle, grid: shapes_left_over(puzzle, grid) == [],
            "the rest is connected": unshaded_connected,
        },
    ),
    Reference(
        "pentopia",
        draw_pentopia,
        up_to(4),
        {
            "arrows are uncovered": clues_unshaded,
            "arrows point to the nearest": arrows_point_to_nearest,
            "shapes from the bank": lambda puzzle, grid: shapes_left_over(puzzle, grid) is not None,
            "shapes do not touch": pieces_apart,
        },
    ),
]
