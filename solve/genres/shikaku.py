"""Shikaku: divide the grid into rectangles, each with one number, which is its area.

Black cells are not part of the grid.
"""

from collections.abc import Collection, Iterator
from itertools import product

from .. import twists
from ..answers import Regions, Unknowns
from ..expressions import Lit
from ..genre import Answer, Genre
from ..grid import Cell, Direction, Point
from ..layout import Layout, Writing
from ..model import Model
from ..puzzle import Number, Puzzle, Symbol
from ..rules.clues import cell_numbers
from ..rules.cover import Cover
from ..rules.geometry import adjacent_pairs, cells_with, cells_without, edge_between
from ..rules.stretches import stretch_from


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    holes = frozenset(cells_with(puzzle, Symbol.BLOCK))
    cover = Cover(cells_without(puzzle, holes))
    spanning: dict[Point, list[Lit]] = {}
    for seed, number in cell_numbers(model, puzzle):
        by_area: dict[int, list[tuple[range, range]]] = {}
        for rows, cols in _rectangles(puzzle, seed):
            by_area.setdefault(len(rows) * len(cols), []).append((rows, cols))
        for area, case in _areas(model, number, by_area).items():
            for (rows, cols), lit in model.choice(by_area[area], when=case).items():
                cells = [Cell(row, col) for row in rows for col in cols]
                cover.add(lit, cells)
                for pair in adjacent_pairs(cells):
                    spanning.setdefault(edge_between(*pair), []).append(lit)
    cover.require_everywhere(model)
    return Regions({edge: model.any_of(rectangles) for edge, rectangles in spanning.items()}, holes=holes)


def _areas(model: Model, printed: Number, possible: Collection[int]) -> dict[int, Lit]:
    """A number that is set aside while a conflict is sought still has a rectangle, of any area."""
    if not model.switchable:
        return model.cases(printed, possible)
    model.require_value(areas := model.choice(possible), printed)
    return areas


def _rectangles(puzzle: Puzzle, seed: Cell) -> Iterator[tuple[range, range]]:
    """The rows and columns of each rectangle that holds this clue and no other."""

    def room(row: int, way: Direction) -> int:
        return len(stretch_from(puzzle, Cell(row, seed.col), way, puzzle.clues))

    highest, lowest = seed.row - room(seed.row, Direction.N), seed.row + room(seed.row, Direction.S)
    west = {row: room(row, Direction.W) for row in range(highest, lowest + 1)}
    east = {row: room(row, Direction.E) for row in range(highest, lowest + 1)}
    for top, bottom in product(range(highest, seed.row + 1), range(seed.row, lowest + 1)):
        rows = range(top, bottom + 1)
        most_left, most_right = min(west[row] for row in rows), min(east[row] for row in rows)
        for left, right in product(range(most_left + 1), range(most_right + 1)):
            yield rows, range(seed.col - left, seed.col + right + 1)


GENRE = Genre(
    id="shikaku",
    name="Shikaku",
    titles=("Sikaku", "Shikaku ni Kire", "Divide by Box", "Divide by Squares"),
    loose_titles=("Rectangles", "Cellblocks", "Cell Blocks"),
    cues=(r"rectang", r"divide|split|partition|dissect", r"\barea\b|size|number of (cells|squares)|how many"),
    twists=(
        r"perimeter|\bsums? of\b|L-shape|(exactly|contains?) two numbers|width (and|or|plus) height",
        r"(same|equal) (area|size|number of cells)[^.]*(touch|share|adjacent)",
        twists.UNCOVERED_CELLS,
        twists.may("rectangles", "overlap"),
        twists.clue_tells("length|width|height"),
    ),
    layout=Layout(writing=Writing.NUMBER, symbols=frozenset({Symbol.BLOCK})),
    answer=Answer.REGIONS,
    usual_key="border-runs",
    rules=rules,
)
