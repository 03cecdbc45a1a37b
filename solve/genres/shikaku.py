"""Shikaku: divide the grid into rectangles, each with one number, which is its area.

Black cells are not part of the grid.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, product

from .. import twists
from ..answers import Regions, Unknowns
from ..expressions import Lit
from ..genre import Answer, Genre
from ..grid import Cell, Point
from ..layout import Layout, Writing
from ..model import Model
from ..puzzle import Number, Puzzle, Symbol
from ..rules.clues import cell_numbers
from ..rules.cover import Cover, Piece, without_dead_ends
from ..rules.geometry import cells_with, cells_without


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    holes = frozenset(cells_with(puzzle, Symbol.BLOCK))
    cover = Cover(cells_without(puzzle, holes))
    spanning: dict[Point, list[Lit]] = {}
    sizes = {seed: _sizes(model, clue.numbers[0], puzzle) for seed, clue in puzzle.clues.items() if clue.numbers}
    rectangles = without_dead_ends({seed: list(_rectangles(puzzle, seed, sizes[seed])) for seed in sizes})
    for seed, number in cell_numbers(model, puzzle):
        by_area: dict[int, list[Piece]] = {}
        for rectangle in rectangles[seed]:
            by_area.setdefault(len(rectangle), []).append(rectangle)
        for area, case in _areas(model, number, by_area).items():
            for rectangle, lit in model.choice(by_area[area], when=case).items():
                cover.add(lit, rectangle)
                for edge in _inner_edges(rectangle):
                    spanning.setdefault(edge, []).append(lit)
    cover.require_everywhere(model)
    return Regions({edge: model.any_of(lits) for edge, lits in spanning.items()}, holes=holes)


def _sizes(model: Model, printed: Number, puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """The heights and widths worth trying."""
    area = None if model.modifier or model.switchable else printed.value
    for height in range(1, puzzle.rows + 1):
        if area is None:
            yield from ((height, width) for width in range(1, puzzle.cols + 1))
        elif area and area % height == 0:
            yield height, area // height


def _areas(model: Model, printed: Number, possible: Collection[int]) -> dict[int, Lit]:
    """A number that is set aside while a conflict is sought still has a rectangle, of any area."""
    if not model.switchable:
        return model.cases(printed, possible)
    model.require_value(areas := model.choice(possible), printed)
    return areas


def _rectangles(puzzle: Puzzle, seed: Cell, sizes: Iterable[tuple[int, int]]) -> Iterator[Piece]:
    """Each rectangle that holds this clue and no other."""
    for height, width in sizes:
        tops = range(max(seed.row - height + 1, 0), min(seed.row, puzzle.rows - height) + 1)
        lefts = range(max(seed.col - width + 1, 0), min(seed.col, puzzle.cols - width) + 1)
        for top, left in product(tops, lefts):
            starts = range(top * puzzle.cols + left, (top + height) * puzzle.cols, puzzle.cols)
            cells = frozenset(chain.from_iterable([puzzle.cells[start : start + width] for start in starts]))
            if len(puzzle.clues.keys() & cells) == 1:
                yield cells


def _inner_edges(rectangle: Piece) -> Iterator[Point]:
    top, left = min(rectangle)
    yield from (Point(2 * row + 1, 2 * col) for row, col in rectangle if col > left)
    yield from (Point(2 * row, 2 * col + 1) for row, col in rectangle if row > top)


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
