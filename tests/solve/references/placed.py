"""Tents, Star Battle, Battleships, Pentomino and their variants."""

from itertools import combinations, product

from gridkey.solve.grid import Cell
from gridkey.solve.puzzle import Puzzle, Settings, Symbol
from tests.solve import brute
from tests.solve.brute import STEPS, Reference, around, groups, having, number, outline, scatter, symbols, where
from tests.solve.references.shaded import TAPA_CLUES, ring_runs_hold

COUNTS = [number(value) for value in "01122?"]
_SHIP_SIDES = {
    Symbol.SHIP_SINGLE: [""],
    Symbol.SHIP_MIDDLE: ["NS", "EW"],
    Symbol.SHIP_NORTH: ["S"],
    Symbol.SHIP_EAST: ["W"],
    Symbol.SHIP_SOUTH: ["N"],
    Symbol.SHIP_WEST: ["E"],
}
SHIP_GIVENS = symbols(*_SHIP_SIDES, Symbol.WATER, Symbol.WATER, Symbol.CROSS)
_BENT = frozenset({Cell(0, 0), Cell(0, 1), Cell(1, 0)})
_SKEW = frozenset({Cell(0, 0), Cell(0, 1), Cell(1, 1), Cell(1, 2)})
_DOT = frozenset({Cell(0, 0)})


def marks(puzzle, sizes):
    for size in sizes:
        for chosen in combinations(puzzle.cells, size):
            yield dict.fromkeys(puzzle.cells, ".") | dict.fromkeys(chosen, "#")


def up_to(most):
    return lambda puzzle: marks(puzzle, range(most + 1))


def trees_match_tents(corners):
    def rule(puzzle, grid):
        trees = having(puzzle, Symbol.TREE) + 2 * having(puzzle, Symbol.WHITE_TREE)
        tents = where(grid)
        choices = [tents.intersection(around(tree, corners)) for tree in trees]
        return len(tents) == len(trees) and any(set(chosen) == tents for chosen in product(*choices))

    return rule


def tents_reference(genre, corners, *trees):
    def draw(rng):
        clues = scatter(rng, 3, 4, 1, symbols(Symbol.CROSS)) | scatter(rng, 3, 4, 2, symbols(*trees))
        return Puzzle(genre, 3, 4, clues, brute.scatter_outside(rng, 3, 4, 1, COUNTS))

    rules = {
        "no tent on a tree or cross": brute.given(".", Symbol.CROSS, *trees),
        "counts": brute.counts_hold,
        "tents do not touch": brute.none_touching,
        "trees and tents match": trees_match_tents(corners),
    }
    return Reference(genre, draw, up_to(4), rules)


def draw_star_battle(rng):
    clues = scatter(rng, 4, 4, 1, symbols(Symbol.BLOCK, Symbol.CROSS))
    labels = brute.random_labels(rng, 4, 4, 4)
    return Puzzle("star-battle", 4, 4, clues, borders=brute.borders_of(labels), settings=Settings(stars=1))


def one_star_each(units):
    return lambda puzzle, grid: all([grid[cell] for cell in unit].count("#") == 1 for unit in units(puzzle))


def _lines(puzzle):
    return [[cell for cell in puzzle.cells if cell[axis] == at] for axis in (0, 1) for at in range(puzzle.rows)]


def _regions(puzzle):
    """A block that makes up a whole region takes it out of the puzzle."""
    return [region for region in puzzle.regions() if set(region) - set(having(puzzle, Symbol.BLOCK))]


def pieces_apart(puzzle, grid):
    return len(groups(where(grid))) == len(groups(where(grid), corners=True))


def is_the_fleet(puzzle, grid):
    ships = groups(where(grid))
    straight = all(len({cell.row for cell in ship}) == 1 or len({cell.col for cell in ship}) == 1 for ship in ships)
    return straight and sorted(map(len, ships)) == sorted(puzzle.settings.fleet)


def pieces_as_given(puzzle, grid):
    def sides(row, col):
        return "".join(side for side, (down, right) in STEPS.items() if grid.get((row + down, col + right)) == "#")

    pieces = having(puzzle, *_SHIP_SIDES)
    return all(grid[cell] == "#" and sides(*cell) in _SHIP_SIDES[puzzle.clues[cell].symbol] for cell in pieces)


FLEET = {
    "given water": brute.given(".", Symbol.WATER, Symbol.CROSS),
    "given pieces": pieces_as_given,
    "the stated fleet": is_the_fleet,
    "ships do not touch": pieces_apart,
}


def draw_battleships(rng):
    fleet = Settings(fleet=rng.choice([(3, 1), (2, 1, 1), (2, 2)]))
    counts = brute.scatter_outside(rng, 3, 4, 1, COUNTS)
    return Puzzle("battleships", 3, 4, scatter(rng, 3, 4, 1, SHIP_GIVENS), counts, settings=fleet)


def is_the_bank(puzzle, grid):
    return sorted(map(outline, groups(where(grid)))) == sorted(map(outline, puzzle.settings.shapes))


def draw_pentomino(genre, rng, clues, counts):
    givens = scatter(rng, 3, 4, 1, symbols(Symbol.SHADED, Symbol.CROSS))
    bank = rng.choice([(_SKEW, _DOT), (_BENT, _DOT), (_BENT, _DOT, _DOT)])
    return Puzzle(genre, 3, 4, givens | clues, counts, settings=Settings(shapes=bank))


GIVENS = {"black cells": brute.given("#", Symbol.SHADED), "crosses": brute.given(".", Symbol.CROSS)}

REFERENCES = [
    tents_reference("tents", False, Symbol.TREE),
    tents_reference("tents-diagonal-twos", True, Symbol.TREE, Symbol.WHITE_TREE),
    Reference(
        "star-battle",
        draw_star_battle,
        lambda puzzle: brute.row_permutations(puzzle, "#..."),
        {
            "no star on a block or cross": brute.given(".", Symbol.BLOCK, Symbol.CROSS),
            "stars do not touch": brute.none_touching,
            "stars in each line": one_star_each(_lines),
            "stars in each region": one_star_each(_regions),
        },
    ),
    Reference("battleships", draw_battleships, up_to(4), {"counts": brute.counts_hold} | FLEET),
    Reference(
        "pentomino-battleship",
        lambda rng: draw_pentomino("pentomino-battleship", rng, {}, brute.scatter_outside(rng, 3, 4, 1, COUNTS)),
        lambda puzzle: marks(puzzle, (4, 5)),
        GIVENS | {"counts": brute.counts_hold, "no touching": pieces_apart, "the stated shapes": is_the_bank},
    ),
    Reference(
        "pentomino-tapa",
        lambda rng: draw_pentomino("pentomino-tapa", rng, scatter(rng, 3, 4, 1, TAPA_CLUES), {}),
        lambda puzzle: marks(puzzle, (4, 5)),
        GIVENS
        | {"clues are unshaded": brute.numbers_unshaded, "runs": ring_runs_hold, "the stated shapes": is_the_bank},
    ),
]
