"""Tells a section's examples and competition grids from its drawn solutions, legends and logos."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..ocr.drawing import Drawing
from ..ocr.likeness import added_ink
from .prose import Caption, GridRef, Section

SAME_SIZE = 0.12  # the share by which an example and its solution may differ in width and height
KEPT_INK = 0.2  # a solution lacks less than this share of its example's ink
ADDED_INK = 0.004  # and adds more than this, as a mean tone
LEGEND_CELLS = 9


@dataclass(frozen=True)
class Figure:
    ref: GridRef
    drawing: Drawing


@dataclass(frozen=True)
class UnsolvedGrid:
    figure: Figure
    is_example: bool
    number: str | None
    points: int | None


def unsolved_grids(section: Section, figures: Sequence[Figure]) -> list[UnsolvedGrid]:
    """`figures` are in reading order."""
    figures = [figure for figure in figures if figure.ref.caption is not Caption.LEGEND]
    examples: list[Figure] = []
    unsolved: list[Figure] = []
    for figure in figures:
        waiting = [other for other in unsolved if other not in examples]
        example = next((other for other in reversed(waiting) if _solves(figure, other)), None)
        if example:
            examples.append(example)
        elif not any(_solves(figure, example) for example in examples):
            unsolved.append(figure)

    # A caption between two grids may have gone to the wrong one, so it counts only where the ink says nothing.
    unsolved = [figure for figure in unsolved if figure in examples or figure.ref.caption is not Caption.SOLUTION]
    largest = max((figure.drawing.lattice.box.area for figure in unsolved), default=0)
    unsolved = [figure for figure in unsolved if figure in examples or not _is_trifle(figure, section, largest)]
    examples += [figure for figure in unsolved if figure.ref.caption is Caption.EXAMPLE]
    if not examples and section.example_answer and len(unsolved) > max(len(section.numbers), 1):
        examples = unsolved[:1]

    puzzles = [figure for figure in unsolved if figure not in examples]
    grids = []
    for figure in unsolved:
        rank = 0 if figure in examples else puzzles.index(figure)
        number = section.numbers[min(rank, len(section.numbers) - 1)] if section.numbers else None
        points = section.points[rank] if figure in puzzles and rank < len(section.points) else None
        grids.append(UnsolvedGrid(figure, figure in examples, number, points))
    return grids


def _solves(later: Figure, earlier: Figure) -> bool:
    """A drawn solution repeats its example and adds to it."""
    first, second = earlier.drawing, later.drawing
    same_cells = (first.rows, first.cols) == (second.rows, second.cols)
    one, other = first.lattice.box, second.lattice.box
    same_size = max(abs(one.width / other.width - 1), abs(one.height / other.height - 1)) < SAME_SIZE
    if not (same_cells or same_size) or later.ref.caption is Caption.PUZZLE:
        return False
    lost, added = added_ink(first, second)
    if later.ref.caption is Caption.SOLUTION and added > 0:
        return True
    return lost < KEPT_INK and added > ADDED_INK and _keeps_marks(first, second, same_cells)


def _keeps_marks(first: Drawing, second: Drawing, same_cells: bool) -> bool:
    """Two puzzles of one size share their lines, which are most of their ink, but not their clues."""
    if not same_cells:
        return True
    kept = sum(place in second.cells or second.fills[place] > first.fills[place] + 0.1 for place in first.cells)
    return kept >= 0.85 * len(first.cells)


def _is_trifle(figure: Figure, section: Section, largest: float) -> bool:
    """A logo, or one of the small grids that explain a clue."""
    drawing = figure.drawing
    dwarfed = drawing.lattice.box.area < 0.04 * largest
    tiny = drawing.rows * drawing.cols <= LEGEND_CELLS
    return dwarfed or (tiny and (section.title is None or drawing.lattice.box.area < largest))
