"""Cave, Tapa, Slitherlink and their variants."""

from dataclasses import replace
from itertools import takewhile

from gridkey.solve.grid import Cell
from gridkey.solve.puzzle import Puzzle, Symbol
from tests.solve import brute
from tests.solve.brute import STEPS, Reference, ahead, around, groups, number, numbers_in, scatter, symbols, where

_CLOCKWISE = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]


def reach_the_edge(token):
    def rule(puzzle, grid):
        return all(
            any(other not in grid for cell in group for other in around(cell)) for group in groups(where(grid, token))
        )

    return rule


def sight_counts_hold(puzzle, grid):
    def seen(cell):
        return 1 + sum(len(list(takewhile(".".__eq__, ahead(grid, cell, step)))) for step in STEPS.values())

    return all(seen(cell) == value for cell, value in numbers_in(puzzle).items())


def ring_runs_hold(puzzle, grid):
    for cell, clue in puzzle.clues.items():
        if not clue.numbers:
            continue
        ring = [grid.get(Cell(cell.row + down, cell.col + right), ".") for down, right in _CLOCKWISE]
        start = ring.index(".") if "." in ring else 0
        lengths = [len(run) for run in brute.runs(ring[start:] + ring[:start])]
        wanted = [printed.value for printed in clue.numbers if printed.value != 0]
        if len(lengths) != len(wanted) or any(lengths.count(n) < wanted.count(n) for n in wanted if n):
            return False
    return True


def side_counts_hold(puzzle, grid):
    return all(
        sum(grid.get(other, ".") != grid[cell] for other in around(cell)) == value
        for cell, value in numbers_in(puzzle).items()
    )


def draw_cave(rng):
    return Puzzle("cave", 3, 4, scatter(rng, 3, 4, 2, [number(value) for value in "2345?"]))


TAPA_CLUES = [number(*clue) for clue in ("0", "2", "3", "4", "5", "8", "11", "12", "31", "?", "1?", "??", "111")]


def draw_tapa(rng):
    return Puzzle("tapa", 3, 4, scatter(rng, 3, 4, rng.randint(1, 2), TAPA_CLUES))


def draw_slitherlink(rng):
    return Puzzle("slitherlink", 3, 3, scatter(rng, 3, 3, 2, [number(value) for value in "01234?"]))


def draw_wolves_and_sheep(rng):
    puzzle = draw_slitherlink(rng)
    animals = scatter(rng, 3, 3, 2, symbols(Symbol.WOLF, Symbol.SHEEP))
    return replace(puzzle, genre="slitherlink-wolves-sheep", clues=puzzle.clues | animals)


SLITHERLINK = {
    "numbers count sides": side_counts_hold,
    "the inside is one piece": lambda puzzle, grid: len(groups(where(grid))) == 1,
    "the loop has no hole and does not touch itself": reach_the_edge("."),
}

REFERENCES = [
    Reference(
        "cave",
        draw_cave,
        brute.shadings,
        {
            "numbers are in the cave": brute.numbers_unshaded,
            "numbers count what they see": sight_counts_hold,
            "one cave": lambda puzzle, grid: len(groups(where(grid, "."))) == 1,
            "walls reach the edge": reach_the_edge("#"),
        },
    ),
    Reference(
        "tapa",
        draw_tapa,
        brute.shadings,
        {
            "clue cells are unshaded": brute.numbers_unshaded,
            "clues give the runs round them": ring_runs_hold,
            "no 2x2 block": brute.no_shaded_square,
            "one wall": brute.shaded_connected,
        },
    ),
    Reference("slitherlink", draw_slitherlink, brute.shadings, SLITHERLINK),
    Reference(
        "slitherlink-wolves-sheep",
        draw_wolves_and_sheep,
        brute.shadings,
        {"sheep are inside": brute.given("#", Symbol.SHEEP), "wolves are outside": brute.given(".", Symbol.WOLF)}
        | SLITHERLINK,
    ),
]
