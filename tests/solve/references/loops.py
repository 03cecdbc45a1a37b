"""Simple Loop, Masyu, Yajilin and their variants."""

from itertools import product

from gridkey.solve.grid import ORTHOGONAL, Cell
from gridkey.solve.puzzle import Clue, Puzzle, Settings, Symbol
from tests.solve import brute
from tests.solve.brute import STEPS, Reference, having, number, one_loop, scatter, symbols
from tests.solve.references.placed import COUNTS, FLEET, SHIP_GIVENS

_STRAIGHT = ("NS", "EW", "NESW")
_GREY = [number(value, arrows=(way,), symbol=Symbol.BLOCK) for value in "0011?" for way in ORTHOGONAL]
_GREY += symbols(Symbol.BLOCK) * 4


def drawings(puzzle):
    return brute.closed_lines(puzzle.rows, puzzle.cols)


def drawings_with_rest_shaded(puzzle):
    grey = having(puzzle, Symbol.BLOCK)
    for grid in drawings(puzzle):
        yield {cell: "#" if token == "." and cell not in grey else token for cell, token in grid.items()}


def _next_tokens(grid, cell):
    return [grid[cell.row + STEPS[side][0], cell.col + STEPS[side][1]] for side in grid[cell]]


def suits_white(grid, cell):
    return grid[cell] in ("NS", "EW") and any(token not in _STRAIGHT for token in _next_tokens(grid, cell))


def suits_black(grid, cell):
    return grid[cell] in ("NE", "ES", "SW", "NW") and all(token in _STRAIGHT for token in _next_tokens(grid, cell))


def circles_suit_a_colour(puzzle, grid):
    return all(suits_white(grid, cell) or suits_black(grid, cell) for cell in having(puzzle, Symbol.CIRCLE))


def arrows_count(puzzle, grid):
    return all(
        brute.ahead(grid, cell, puzzle.clues[cell].arrows[0].value).count("#") == value
        for cell, value in brute.numbers_in(puzzle).items()
    )


def draw_simple_loop(rng):
    return Puzzle("simple-loop", 4, 4, scatter(rng, 4, 4, rng.choice([0, 2]), symbols(Symbol.BLOCK)))


def draw_loop_shaded(rng):
    givens = scatter(rng, 4, 4, 1, symbols(Symbol.SHADED, Symbol.CROSS))
    return Puzzle("loop-shaded", 4, 4, givens, brute.scatter_outside(rng, 4, 4, 1, COUNTS))


def draw_yajilin_battleship(rng):
    clues = scatter(rng, 4, 4, rng.randint(0, 1), SHIP_GIVENS) | scatter(rng, 4, 4, 1, _GREY)
    return Puzzle(
        "yajilin-battleship", 4, 4, clues, settings=Settings(fleet=rng.choice([(1,), (2, 1), (1, 1, 1), (1, 1)]))
    )


def ships_only(rule):
    return lambda puzzle, grid: rule(puzzle, {cell: "#" if token == "#" else "." for cell, token in grid.items()})


def draw_two_loops(rng):
    """Two loops that cross need room, so the crossings are where they can be."""
    crossings = rng.choice([[], [Cell(1, 1), Cell(2, 2)], [Cell(1, 2), Cell(2, 1)]])
    clues = scatter(rng, 4, 4, rng.randint(0, 1), _GREY) | scatter(rng, 4, 4, 2, symbols(Symbol.CIRCLE))
    return Puzzle("masyu-colorblind-yajilin", 4, 4, clues | dict.fromkeys(crossings, Clue(symbol=Symbol.CROSSING)))


def two_simple_loops(puzzle, grid):
    loops = brute.loops(grid)
    return len(loops) == 2 and all(len(set(loop)) == len(loop) for loop in loops)


def circles_on_one_loop(puzzle, grid):
    circles = having(puzzle, Symbol.CIRCLE)
    return not any(a in loop and b not in loop for loop in brute.loops(grid) for a, b in product(circles, repeat=2))


GREY = {"grey cells are off the loop": brute.given(".", Symbol.BLOCK), "arrows count": arrows_count}
APART = {"shaded cells are not adjacent": brute.none_adjacent}
ONE_LOOP = {"one loop": one_loop}

REFERENCES = [
    Reference(
        "simple-loop",
        draw_simple_loop,
        drawings,
        {
            "blocks are off the loop": brute.given(".", Symbol.BLOCK),
            "every white cell is on it": lambda puzzle, grid: brute.where(grid, ".") <= set(puzzle.clues),
        }
        | ONE_LOOP,
    ),
    Reference(
        "loop-shaded",
        draw_loop_shaded,
        drawings_with_rest_shaded,
        {
            "given shading": brute.given("#", Symbol.SHADED),
            "crosses": lambda puzzle, grid: all(grid[cell] != "#" for cell in having(puzzle, Symbol.CROSS)),
            "counts": brute.counts_hold,
        }
        | APART
        | ONE_LOOP,
    ),
    Reference(
        "masyu",
        lambda rng: Puzzle("masyu", 4, 4, scatter(rng, 4, 4, 2, symbols(Symbol.WHITE_CIRCLE, Symbol.BLACK_CIRCLE))),
        drawings,
        {
            "white circles": lambda puzzle, grid: all(
                suits_white(grid, c) for c in having(puzzle, Symbol.WHITE_CIRCLE)
            ),
            "black circles": lambda puzzle, grid: all(
                suits_black(grid, c) for c in having(puzzle, Symbol.BLACK_CIRCLE)
            ),
        }
        | ONE_LOOP,
    ),
    Reference(
        "masyu-colorblind",
        lambda rng: Puzzle("masyu-colorblind", 4, 4, scatter(rng, 4, 4, 2, symbols(Symbol.CIRCLE))),
        drawings,
        {"circles are white or black": circles_suit_a_colour} | ONE_LOOP,
    ),
    Reference(
        "yajilin",
        lambda rng: Puzzle("yajilin", 4, 4, scatter(rng, 4, 4, rng.randint(1, 2), _GREY)),
        drawings_with_rest_shaded,
        GREY | APART | ONE_LOOP,
    ),
    Reference(
        "yajilin-battleship",
        draw_yajilin_battleship,
        drawings_with_rest_shaded,
        GREY | {name: ships_only(rule) for name, rule in FLEET.items()} | ONE_LOOP,
    ),
    Reference(
        "masyu-colorblind-yajilin",
        draw_two_loops,
        drawings_with_rest_shaded,
        {"crossings are the marked ones": lambda p, grid: brute.where(grid, "NESW") == set(having(p, Symbol.CROSSING))}
        | GREY
        | APART
        | {
            "circles are white or black": circles_suit_a_colour,
            "two loops": two_simple_loops,
            "one loop has all circles": circles_on_one_loop,
        },
    ),
]
