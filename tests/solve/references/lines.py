"""Arukone, Castle Wall and Yajilin (Regions)."""

from gridkey.solve.grid import ORTHOGONAL, Cell
from gridkey.solve.puzzle import Clue, Puzzle, Symbol
from tests.solve import brute
from tests.solve.brute import STEPS, Reference, having, number, numbers_in, scatter, symbols
from tests.solve.references.scattered import draw_rooms, region_counts_hold

_BACK = dict(zip("NESW", "SWNE", strict=True))


def draw_arukone(rng):
    rows, cols = rng.choice([(3, 3), (3, 4), (4, 3)])
    clues = [Clue(letter=letter) for letter in rng.choice(["AA", "AABB", "AABB", "AABBCC"])]
    clues += symbols(Symbol.BLOCK) * rng.randint(0, 1)
    return Puzzle(
        "arukone", rows, cols, dict(zip(rng.sample(brute.cells_of(rows, cols), len(clues)), clues, strict=True))
    )


def lines_between_letters(puzzle):
    """Every drawing in which one line leaves each letter, and any other cell is passed through once or not at all."""
    grids = [{}]
    for cell in puzzle.cells:
        is_end = cell in puzzle.clues and puzzle.clues[cell].letter
        tokens = "NESW" if is_end else [".", "NE", "NS", "NW", "ES", "EW", "SW"]
        inside = [token for token in tokens if all(_beyond(cell, side) in puzzle for side in token.strip("."))]
        grids = [
            grid | {cell: token}
            for grid in grids
            for token in inside
            if all((side in token) == (_BACK[side] in grid.get(_beyond(cell, side), "")) for side in "NW")
        ]
    return grids


def _beyond(cell, side):
    return Cell(cell.row + STEPS[side][0], cell.col + STEPS[side][1])


def traced(puzzle, grid):
    for start in (cell for cell, clue in puzzle.clues.items() if clue.letter):
        line, side = [start], grid[start]
        while side:
            line.append(_beyond(line[-1], side))
            side = grid[line[-1]].replace(_BACK[side], "")
        yield line


def equal_letters_joined(puzzle, grid):
    return all(puzzle.clues[line[0]] == puzzle.clues[line[-1]] for line in traced(puzzle, grid))


def no_stray_loop(puzzle, grid):
    return {cell for line in traced(puzzle, grid) for cell in line} == set(grid) - brute.where(grid, ".")


def draw_castle_wall(rng):
    walls = (Symbol.WHITE_WALL, Symbol.BLACK_WALL, Symbol.BLOCK)
    clue = number(rng.choice("012?"), arrows=(rng.choice(ORTHOGONAL),), symbol=rng.choice(walls[1:]))
    middle = {Cell(1, rng.randint(1, 2)): Clue(symbol=rng.choice(walls))} if rng.random() < 0.7 else {}
    return Puzzle("castle-wall", 4, 4, scatter(rng, 4, 4, 1, [clue]) | middle)


def enclosed(kind, expected):
    def rule(puzzle, grid):
        crossings = (sum("N" in token for token in brute.ahead(grid, at, (0, 1))) for at in having(puzzle, kind))
        return all(times % 2 == expected for times in crossings)

    return rule


def segments_counted(puzzle, grid):
    for cell, value in numbers_in(puzzle).items():
        way = puzzle.clues[cell].arrows[0]
        if sum(way.name in token for token in brute.ahead(grid, cell, way.value)) != value:
            return False
    return True


def loops_with_shading(puzzle):
    for grid in brute.closed_lines(puzzle.rows, puzzle.cols):
        yield {cell: token.replace(".", "#") for cell, token in grid.items()}


REFERENCES = [
    Reference(
        "arukone",
        draw_arukone,
        lines_between_letters,
        {
            "black cells are avoided": brute.given(".", Symbol.BLOCK),
            "equal letters are joined": equal_letters_joined,
            "no stray loop": no_stray_loop,
        },
    ),
    Reference(
        "castle-wall",
        draw_castle_wall,
        lambda puzzle: brute.closed_lines(puzzle.rows, puzzle.cols),
        {
            "clue cells are avoided": lambda puzzle, grid: all(grid[cell] == "." for cell in puzzle.clues),
            "white is inside": enclosed(Symbol.WHITE_WALL, 1),
            "black is outside": enclosed(Symbol.BLACK_WALL, 0),
            "numbers count segments": segments_counted,
            "one loop": brute.one_loop,
        },
    ),
    Reference(
        "yajilin-regions",
        draw_rooms("yajilin-regions", 4, 4, 3),
        loops_with_shading,
        {"counts": region_counts_hold, "none adjacent": brute.none_adjacent, "one loop": brute.one_loop},
    ),
]
