"""Compares our solution with the one that the booklet draws."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..ocr.geometry import Box
from ..ocr.marks.tracing import Tracing, trace
from ..parse.puzzles.reader import GridReader
from ..parse.roles import UnsolvedGrid
from ..parse.solutions import DrawnAnswer, has_other_givens, joined_sides, read_drawn_answers, read_listed_values
from ..report.model import DrawnSolution
from ..solve.answers import EMPTY, MARK
from ..solve.genre import Answer, Genre
from ..solve.grid import Cell
from ..solve.puzzle import Puzzle, Solution
from ..solve.registry import genre_by_id

MOST_DOUBTFUL = 0.15  # of the cells
MOST_LOST = 0.3  # of the clues' ink; a figure that lacks more may be the solution of another grid


@dataclass(frozen=True)
class Comparison:
    verdict: DrawnSolution
    differences: tuple[Cell, ...] = ()  # of the solution's own rectangle


def compare_with_drawn(grid: UnsolvedGrid, reader: GridReader, puzzle: Puzzle, solution: Solution) -> Comparison:
    """The figure is read without regard to our solution, in each way in which such an answer may be drawn."""
    if grid.solution is None:
        return Comparison(DrawnSolution.ABSENT)
    if grid.solution.drawing and (listed := grid.solution.drawing.listed):
        return _compare_row(read_listed_values(listed, puzzle, genre_by_id(puzzle.genre)), solution)
    if grid.grid.picture is None or grid.solution.picture is None:
        return Comparison(DrawnSolution.UNREAD)
    genre, (top, left) = genre_by_id(puzzle.genre), reader.origin
    cells = Box(left, top, left + puzzle.cols, top + puzzle.rows).grown(int(genre.ring))
    tracing = trace(grid.grid.picture, cells, grid.solution.picture)

    ours = {Cell(row, col): token for row, tokens in enumerate(solution.tokens) for col, token in enumerate(tokens)}
    if genre.answer is Answer.REGIONS:
        ours = joined_sides(ours)
    disagreements = []
    answers = read_drawn_answers(tracing, puzzle, genre)
    if genre.answer is Answer.VALUES:
        answers = (_with_lost_values(drawn, ours) for drawn in answers)
    for drawn in filter(_is_legible, answers):
        if not (differences := _differences(drawn, ours)):
            return Comparison(DrawnSolution.AGREES)
        if drawn.clear and not drawn.overprinted.issuperset(differences):
            disagreements.append(differences)
    if disagreements and _is_of_this_puzzle(tracing, puzzle, genre):
        return Comparison(DrawnSolution.DIFFERS, min(disagreements, key=len))
    return Comparison(DrawnSolution.UNREAD)


def _compare_row(drawn: DrawnAnswer, solution: Solution) -> Comparison:
    ours = {Cell(0, col): token for col, token in enumerate(solution.tokens[0])}
    drawn = _with_lost_values(drawn, ours)
    if not (drawn.clear and _is_legible(drawn)):
        return Comparison(DrawnSolution.UNREAD)
    differences = _differences(drawn, ours)
    return Comparison(DrawnSolution.DIFFERS if differences else DrawnSolution.AGREES, differences)


def _is_of_this_puzzle(tracing: Tracing, puzzle: Puzzle, genre: Genre) -> bool:
    """A figure that differs counts against us only if it surely shows this grid and these clues."""
    return tracing.same_lattice and tracing.lost < MOST_LOST and not has_other_givens(tracing, puzzle, genre)


def _with_lost_values(drawn: DrawnAnswer, ours: Mapping[Cell, str]) -> DrawnAnswer:
    """Where every cell is to be filled, one that seems empty was not read."""
    if any(ours[cell] == EMPTY for cell in drawn.tokens):
        return drawn
    return replace(drawn, tokens={cell: () if tokens == (EMPTY,) else tokens for cell, tokens in drawn.tokens.items()})


def _is_legible(drawn: DrawnAnswer) -> bool:
    doubtful = sum(len(tokens) != 1 and tokens != (EMPTY, MARK) for tokens in drawn.tokens.values())
    return doubtful < MOST_DOUBTFUL * len(drawn.tokens)


def _differences(drawn: DrawnAnswer, ours: Mapping[Cell, str]) -> tuple[Cell, ...]:
    return tuple(sorted(cell for cell, tokens in drawn.tokens.items() if tokens and ours[cell] not in tokens))
