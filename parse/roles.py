"""Gives each figure of a section its role, with the reason, and each puzzle its number and points."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from ..diagnostics import Code, Diagnostic, diagnose
from ..ocr.drawing import Drawing
from ..ocr.marks import Grid
from ..ocr.repeats import added_ink, repeats, same_shape
from ..solve.genre import Answer, Genre
from .prose import Caption, GridRef, Section
from .puzzles.cells import Expectations
from .puzzles.reader import GridReader
from .repeated_clues import (
    Announced,
    adds_digits,
    answers_listing,
    clue_pattern,
    fills_outlines,
    has_same_numbers,
    is_another_puzzle,
    is_mostly_empty,
    share_repeated,
)

DWARFED = 0.04  # of the area of the section's largest grid
LEGEND_AREA = 0.5  # of the area of its smallest numbered puzzle


class FigureRole(StrEnum):
    PUZZLE = "puzzle"
    EXAMPLE = "example"
    SOLUTION = "solution"
    LEGEND = "legend"
    DECORATION = "decoration"


class Verdict(NamedTuple):
    role: FigureRole
    reason: str


_FAR_SMALLER = Verdict(FigureRole.LEGEND, "it is far smaller than the other grids of its heading")


@dataclass(frozen=True)
class Figure:
    ref: GridRef
    grid: Grid
    is_unanswered: bool = False  # its ink shows that it is no solution, whatever stands near it
    genre: Genre | None = None  # the one that is proposed for it

    @property
    def caption(self) -> Caption:
        return Caption.NONE if self.is_unanswered else self.ref.caption

    @property
    def area(self) -> float:
        return self.grid.sketch.lattice.box.area

    @property
    def is_tiny(self) -> bool:
        return self.grid.sketch.lattice.is_tiny and not (self.genre and self.genre.is_small and self.grid.drawing)


@dataclass(frozen=True)
class UnsolvedGrid:
    ref: GridRef
    drawing: Drawing
    is_example: bool
    number: str | None
    points: int | None
    grid: Grid
    solution: Grid | None = None  # as the booklet draws it


@dataclass(frozen=True)
class Elsewhere:
    """What the booklet's other pages show of a section's figures."""

    solves: Mapping[GridRef, GridRef] = field(default_factory=dict)  # each solution, with the earlier grid it solves
    solutions: Mapping[GridRef, Grid] = field(default_factory=dict)  # each grid that a later page solves, with that
    among_solutions: Collection[GridRef] = ()  # those that repeat no grid, but stand on a page of solutions


@dataclass(frozen=True)
class Roles:
    roles: Mapping[GridRef, Verdict]  # of every figure
    grids: tuple[UnsolvedGrid, ...]  # the puzzles and examples among them
    warning: Diagnostic | None = None  # about the puzzles' numbers


def assign_roles(
    section: Section, figures: Sequence[Figure], genre: Genre | None = None, elsewhere: Elsewhere = Elsewhere()
) -> Roles:
    """`figures` are in reading order. `genre` is the one that the title or the user proposes."""
    figures = [replace(each, is_unanswered=_is_unanswered(each, genre, elsewhere), genre=genre) for each in figures]
    roles = {figure.ref: role for figure in figures if (role := _role_by_place(figure, elsewhere))}

    def undecided() -> list[Figure]:
        return [figure for figure in figures if figure.ref not in roles]

    pairs = _pair_solutions(undecided(), _announced(section, undecided()))
    roles |= {later.ref: _solution_of(earlier.ref, later.ref) for later, earlier in pairs}
    solutions = {earlier.ref: later for later, earlier in reversed(pairs)}

    largest = max((figure.area for figure in undecided()), default=0)
    for figure in undecided():
        if role := _role_by_looks(figure, solutions.get(figure.ref), section, largest):
            roles[figure.ref] = role
    if first := _uncaptioned_example(section, figures, roles):
        roles[first.ref] = Verdict(FigureRole.EXAMPLE, "the heading has an Example Answer, and can spare this grid")

    misfits = _misfits(undecided(), section, genre)
    numbered = [figure for figure in undecided() if figure not in misfits]
    for figure in misfits:
        if figure.area < LEGEND_AREA * min(other.area for other in numbered):
            reason = "it is small, has no number, and its marks are not the genre's"
            roles[figure.ref] = Verdict(FigureRole.LEGEND, reason)
    roles |= {figure.ref: Verdict(FigureRole.PUZZLE, "it is printed unsolved") for figure in undecided()}

    drawn = {**elsewhere.solutions, **{ref: solution.grid for ref, solution in solutions.items()}}
    grids = _unsolved_grids(figures, roles, _numbers_and_points(numbered, section), drawn, section)
    return Roles(roles, tuple(grids), _doubt_about_numbers(numbered, section))


def _uncaptioned_example(
    section: Section, figures: Sequence[Figure], decided: Mapping[GridRef, Verdict]
) -> Figure | None:
    """An Example Answer needs an example: a grid that the heading can spare, or else one that passed for a legend."""
    if not section.example_answer or any(role is FigureRole.EXAMPLE for role, _ in decided.values()):
        return None
    undecided = [figure for figure in figures if figure.ref not in decided]
    if len(undecided) > max(len(section.numbers), 1):
        return undecided[0]
    return next((each for each in figures if decided.get(each.ref) == _FAR_SMALLER and not each.is_tiny), None)


def _unsolved_grids(
    figures: Sequence[Figure],
    roles: Mapping[GridRef, Verdict],
    numbering: Mapping[GridRef, tuple[str | None, int | None]],
    solutions: Mapping[GridRef, Grid],
    section: Section,
) -> Iterator[UnsolvedGrid]:
    for figure in figures:
        ref, role, drawing = figure.ref, roles[figure.ref].role, figure.grid.drawing
        if drawing and role is FigureRole.EXAMPLE:
            number = ref.number or next(iter(section.numbers), None)
            yield UnsolvedGrid(ref, drawing, True, number, None, figure.grid, solutions.get(ref))
        elif drawing and role is FigureRole.PUZZLE:
            number, points = numbering.get(ref, (None, None))
            yield UnsolvedGrid(ref, drawing, False, number, points, figure.grid, solutions.get(ref))


def _doubt_about_numbers(puzzles: Sequence[Figure], section: Section) -> Diagnostic | None:
    """With more grids than numbers, only their captions could tell which is which."""
    grids, numbers = len(puzzles), len(section.numbers)
    if not grids > numbers > 0 or all(figure.ref.number for figure in puzzles):
        return None
    sentence = "{grids} grids stand under a heading for {numbers}; check its number"
    return diagnose(Code.DOUBTFUL_NUMBER, sentence, grids=grids, numbers=numbers)


def _is_unanswered(figure: Figure, genre: Genre | None, elsewhere: Elsewhere) -> bool:
    """Whether a figure that its caption or its page calls a solution is in fact a puzzle: mostly empty, and readable.

    Where the answer is drawn along the edges, a solution's cells are empty too, so nothing can be told.
    """
    is_presumed = figure.ref.caption is Caption.SOLUTION or figure.ref in elsewhere.among_solutions
    if not (is_presumed and genre and figure.grid.drawing) or genre.answer in (Answer.INSIDE, Answer.REGIONS):
        return False
    return is_mostly_empty(figure.grid.drawing) and _reads_as(figure, genre)


def _role_by_place(figure: Figure, elsewhere: Elsewhere) -> Verdict | None:
    ref = figure.ref
    if ref.caption is Caption.LOGO:
        return Verdict(FigureRole.DECORATION, "it stands in a page's header")
    if ref.caption is Caption.LEGEND:
        return Verdict(FigureRole.LEGEND, "it stands among the rules, or is captioned as an illustration")
    if ref in elsewhere.among_solutions and not figure.is_unanswered:
        return Verdict(FigureRole.SOLUTION, "most grids on its page are solutions of earlier ones")
    return _solution_of(elsewhere.solves[ref], ref) if ref in elsewhere.solves else None


def _role_by_looks(figure: Figure, solution: Figure | None, section: Section, largest: float) -> Verdict | None:
    """None for a puzzle. The ink counts before the caption, which between two grids may have gone to the wrong one."""
    if not figure.grid.drawing:  # its marks were skipped, for one of these two reasons
        if figure.is_tiny:
            return Verdict(FigureRole.LEGEND, "it has only a few cells, beside larger grids")
        return Verdict(FigureRole.SOLUTION, "it repeats the grid beside it, filled in")
    if figure.ref.points or (solution and _is_on_a_page_of_answers(solution, figure, section)):
        return None
    if solution:
        return Verdict(FigureRole.EXAMPLE, "its solution is printed with it")
    if figure.caption is Caption.SOLUTION:
        return Verdict(FigureRole.SOLUTION, "it is captioned as a solution")
    if _is_dwarfed(figure, largest):
        return _FAR_SMALLER
    if figure.is_tiny and section.title is None:
        return Verdict(FigureRole.DECORATION, "it has only a few cells, and no heading")
    if figure.ref.caption is Caption.EXAMPLE:
        return Verdict(FigureRole.EXAMPLE, "it is captioned as an example")
    return None


def _is_dwarfed(figure: Figure, largest: float) -> bool:
    """A grid of a few cells is dwarfed by any larger one."""
    return figure.area < (largest if figure.is_tiny else DWARFED * largest)


def _is_on_a_page_of_answers(solution: Figure, figure: Figure, section: Section) -> bool:
    """An example's solution is on its page or is the very next figure. One further off belongs to a real puzzle."""
    is_next = (figure.ref, solution.ref) in pairwise(section.grids)
    return solution.ref.page > figure.ref.page and not is_next


def _solution_of(earlier: GridRef, later: GridRef) -> Verdict:
    where = "before it" if later.page == earlier.page else f"on page {earlier.page}"
    return Verdict(FigureRole.SOLUTION, f"it repeats a grid {where}, with an answer added")


def _announced(section: Section, figures: Sequence[Figure]) -> Announced:
    """What the heading and the captions lead us to expect among these figures."""
    if section.example_answer or any(figure.caption in (Caption.EXAMPLE, Caption.SOLUTION) for figure in figures):
        return Announced.EXAMPLE
    if len(figures) == 2 * len(section.numbers):  # the heading has no number to spare for a repeat
        return Announced.EXAMPLE
    has_one_for_each = max(len(section.numbers), len(section.points)) >= len(figures)
    return Announced.ONLY_PUZZLES if has_one_for_each else Announced.NOTHING


def _pair_solutions(figures: Sequence[Figure], announced: Announced) -> list[tuple[Figure, Figure]]:
    """Each figure that solves an earlier one, with that one. An example may have its answer drawn twice."""
    waiting: list[Figure] = []
    pairs: list[tuple[Figure, Figure]] = []
    for figure in figures:
        fitting = [other for other in reversed(waiting) if _solves(figure, other, announced)]
        if fitting:
            waiting.remove(earlier := max(fitting, key=lambda other: _clues_shared(figure, other)))
            pairs.append((figure, earlier))
        elif again := next((earlier for _, earlier in pairs[-1:] if _solves(figure, earlier, announced)), None):
            pairs.append((figure, again))
        elif figure.grid.drawing:
            waiting.append(figure)
    return pairs


def _solves(later: Figure, earlier: Figure, announced: Announced) -> bool:
    first, second = earlier.grid.sketch, later.grid.sketch
    if _is_labelled_as_puzzle(later):
        return False
    if any(each.grid.drawing and each.grid.drawing.listed for each in (later, earlier)):
        return answers_listing(later.grid.drawing, earlier.grid.drawing)
    if later.caption is Caption.SOLUTION:
        if earlier.caption is Caption.SOLUTION:
            return False
        if same_shape(first, second) and added_ink(first, second) > 0:
            return True
    one, other = earlier.grid.drawing, later.grid.drawing
    if one and other and later.genre and later.genre.notation.has_partial_clues and adds_digits(other, one):
        return True
    if one and other and fills_outlines(other, one):
        return True
    # The ink cannot tell if a lattice is miscounted, or if the answer is drawn in colour over heavy black lines.
    is_copy = one and other and announced is Announced.EXAMPLE and has_same_numbers(other, one)
    if not (is_copy or repeats(second, first)):
        return False
    return not (one and other and is_another_puzzle(other, one, announced))


def _is_labelled_as_puzzle(figure: Figure) -> bool:
    return bool(figure.ref.points) or figure.ref.caption is Caption.PUZZLE


def _clues_shared(later: Figure, earlier: Figure) -> float:
    one, other = earlier.grid.drawing, later.grid.drawing
    return share_repeated(clue_pattern(one), clue_pattern(other)) if one and other else 0


def _misfits(puzzles: Sequence[Figure], section: Section, genre: Genre | None) -> list[Figure]:
    """The grids that cannot be read as the genre, if without them the heading has just one grid for each number."""
    if genre is None or not 0 < len(section.numbers) < len(puzzles):
        return []
    misfits = [figure for figure in puzzles if not figure.ref.number and not _reads_as(figure, genre)]
    return misfits if len(puzzles) - len(misfits) == len(section.numbers) else []


def _reads_as(figure: Figure, genre: Genre) -> bool:
    if not figure.grid.drawing:
        return False
    reader = GridReader(figure.grid.drawing, genre, Expectations(letters=True, dots=True))
    reading = reader.read(reader.drawn_settings)
    puzzle = reading.puzzle
    return not reading.problems and not puzzle.is_blank


def _numbers_and_points(puzzles: Sequence[Figure], section: Section) -> dict[GridRef, tuple[str | None, int | None]]:
    """A grid's own caption counts first; the others take what is left of the heading's numbers, in order."""
    free = (number for number in section.numbers if all(figure.ref.number != number for figure in puzzles))
    points = dict(zip(section.numbers, section.points, strict=False))
    numbering = {}
    for rank, figure in enumerate(puzzles):
        number = figure.ref.number or next(free, None)
        by_rank = section.points[rank] if rank < len(section.points) and number not in section.numbers else None
        numbering[figure.ref] = number, figure.ref.points or points.get(number or "", by_rank)
    return numbering
