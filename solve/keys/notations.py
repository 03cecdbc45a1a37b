"""Writing a line of cells in each notation. An entry is a letter, a number, or None where the filler goes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ..answers import EMPTY
from ..genre import Answer
from ..grid import Cell, Direction
from ..shapes import shape_name
from .board import Board, NoKey
from .formats import Notation

Entry = str | int | None
Cells = Sequence[Cell]
Write = Callable[[Board, Cells, str], list[Entry]]


def _values(board: Board, cells: Cells, letters: str) -> list[Entry]:
    tokens = [board.token(cell) for cell in cells]
    return [None if token == EMPTY else int(token) if token.isdigit() else token for token in tokens]


def _filled_cells(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [entry for entry in _values(board, cells, letters) if entry is not None]


def _poles(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [letters["+-.".index(board.token(cell))] for cell in cells]


def _two_letters(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [letters[0] if board.is_marked(cell) else letters[1] for cell in cells]


def _line_shapes(board: Board, cells: Cells, letters: str) -> list[Entry]:
    def letter(cell: Cell) -> str:
        sides = len(board.exits(cell))
        if sides % 2:
            raise NoKey(f"a line ends in {cell}, and the key format has no letter for that")
        if sides == 2:
            return letters[1] if board.turns(cell) else letters[0]
        return letters[-1] if sides else letters[2]

    return [letter(cell) for cell in cells]


def _arrow_slants(board: Board, cells: Cells, letters: str) -> list[Entry]:
    arrows = [Direction[board.token(cell)].value for cell in cells]
    return [letters[1 + right if down else 1] for down, right in arrows]


def _by_group(describe: Callable[[Board, frozenset[Cell], str], Entry]) -> Write:
    def write(board: Board, cells: Cells, letters: str) -> list[Entry]:
        return [describe(board, board.groups[cell], letters) if cell in board.groups else None for cell in cells]

    return write


def _group_letter(board: Board, group: frozenset[Cell], letters: str) -> Entry:
    printed = {letter for point, letter in board.puzzle.key_marks.letters.items() if group.issuperset(point.cells)}
    if not printed and board.answer is Answer.LINES:
        printed = {clue.letter for cell, clue in board.puzzle.clues.items() if cell in group and clue.letter}
    if len(printed) != 1:
        raise NoKey(f"no single letter was read for the region of {min(group)}")
    letter = printed.pop()
    return int(letter) if letter.isdigit() else letter


def _group_shape(board: Board, group: frozenset[Cell], letters: str) -> Entry:
    letter = shape_name(group)
    if letter is None:
        raise NoKey(f"the shape at {min(group)} has no standard letter")
    return letter


def _group_clue(board: Board, group: frozenset[Cell], letters: str) -> Entry:
    values = {number.value for cell, clue in board.puzzle.clues.items() if cell in group for number in clue.numbers}
    if len(values) != 1 or None in values:
        raise NoKey(f"the region of {min(group)} has no single number")
    return values.pop()


def _group_size(board: Board, group: frozenset[Cell], letters: str) -> Entry:
    return len(group)


def _group_direction(board: Board, group: frozenset[Cell], letters: str) -> Entry:
    if len(group) != 2:
        raise NoKey(f"the region of {min(group)} is not a domino")
    return letters[0] if min(group).row == max(group).row else letters[1]


def _groups_met(board: Board, cells: Cells) -> list[frozenset[Cell]]:
    return list(dict.fromkeys(board.groups[cell] for cell in cells if cell in board.groups))


def _shape_letters(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [_group_shape(board, group, letters) for group in _groups_met(board, cells)]


def _run_lengths(labels: Sequence[Hashable]) -> list[Entry]:
    """The lengths of the runs of equal labels, leaving out those labelled None."""
    return [len(list(run)) for label, run in groupby(labels) if label is not None]


def _shaded_runs(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return _run_lengths([board.is_marked(cell) or None for cell in cells])


def _unshaded_runs(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return _run_lengths([not board.is_marked(cell) or None for cell in cells])


def _all_runs(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return _run_lengths([board.is_marked(cell) for cell in cells])


def _loop_runs(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return _run_lengths([after in map(cell.step, board.exits(cell)) or None for cell, after in pairwise(cells)])


def _border_runs(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return _run_lengths([board.groups.get(cell) for cell in cells])


def _shaded_count(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [count] if (count := sum(map(board.is_marked, cells))) else []


def _turn_count(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [count] if (count := sum(map(board.turns, cells))) else []


def _region_count(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [count] if (count := len(_groups_met(board, cells))) else []


def _first_column(board: Board, cells: Cells, letters: str) -> list[Entry]:
    return [next((cell.col + 1 for cell in cells if board.is_marked(cell)), None)]


@dataclass(frozen=True)
class Writer:
    write: Write
    letters: str  # the usual ones; a single letter is the filler
    looks_beyond: bool = False  # an entry depends on cells other than the picked ones
    needs_marked: bool = False  # it says nothing of a solution without marked cells


_SHADING = (Answer.MARKED, Answer.INSIDE)
_MARKING = (*_SHADING, Answer.LINES, Answer.REGIONS)
_DIVIDING = (Answer.REGIONS, Answer.VALUES)
_PLACING = (Answer.REGIONS, Answer.MARKED)
_WRITERS: tuple[tuple[Notation, tuple[Answer, ...], Writer], ...] = (
    (Notation.CONTENTS, (Answer.VALUES,), Writer(_values, "X")),
    (Notation.CONTENTS, (Answer.MAGNETS,), Writer(_poles, "PNX")),
    (Notation.FILLED_CELLS, (Answer.VALUES,), Writer(_filled_cells, "X")),
    (Notation.TWO_LETTERS, (Answer.INSIDE,), Writer(_two_letters, "OX")),
    (Notation.TWO_LETTERS, _MARKING, Writer(_two_letters, "XO", needs_marked=True)),
    (Notation.LINE_SHAPES, (Answer.LINES,), Writer(_line_shapes, "ILX")),
    (Notation.ARROW_SLANTS, (Answer.ARROWS,), Writer(_arrow_slants, "ABC")),
    (Notation.REGION_LETTERS, (*_PLACING, Answer.LINES), Writer(_by_group(_group_letter), "X", looks_beyond=True)),
    (Notation.CELL_SHAPES, _PLACING, Writer(_by_group(_group_shape), "X", looks_beyond=True)),
    (Notation.SHAPE_LETTERS, _PLACING, Writer(_shape_letters, "A", looks_beyond=True)),
    (Notation.DOMINO_DIRECTIONS, (Answer.REGIONS,), Writer(_by_group(_group_direction), "HV", looks_beyond=True)),
    (Notation.REGION_SIZES, _DIVIDING, Writer(_by_group(_group_size), "X", looks_beyond=True)),
    (Notation.REGION_CLUES, (Answer.REGIONS,), Writer(_by_group(_group_clue), "X", looks_beyond=True)),
    (Notation.SHADED_RUNS, _MARKING, Writer(_shaded_runs, "0", needs_marked=True)),
    (Notation.UNSHADED_RUNS, _SHADING, Writer(_unshaded_runs, "0")),
    (Notation.ALL_RUNS, _SHADING, Writer(_all_runs, "0")),
    (Notation.LOOP_RUNS, (Answer.LINES,), Writer(_loop_runs, "0")),
    (Notation.BORDER_RUNS, _DIVIDING, Writer(_border_runs, "0", looks_beyond=True)),
    (Notation.SHADED_COUNT, _MARKING, Writer(_shaded_count, "0", needs_marked=True)),
    (Notation.TURN_COUNT, (Answer.LINES,), Writer(_turn_count, "0")),
    (Notation.REGION_COUNT, _DIVIDING, Writer(_region_count, "0", looks_beyond=True)),
    (Notation.FIRST_COLUMN, _MARKING, Writer(_first_column, "0", needs_marked=True)),
)
# What "contents" means where cells hold neither values nor poles.
_CONTENTS = {
    Answer.MARKED: Notation.TWO_LETTERS,
    Answer.INSIDE: Notation.TWO_LETTERS,
    Answer.LINES: Notation.LINE_SHAPES,
    Answer.REGIONS: Notation.REGION_SIZES,
    Answer.ARROWS: Notation.ARROW_SLANTS,
}


def writer_for(notation: Notation, answer: Answer) -> Writer | None:
    """None if the notation does not suit this kind of answer."""
    if notation is Notation.CONTENTS:
        notation = _CONTENTS.get(answer, notation)
    return next((writer for name, answers, writer in _WRITERS if name is notation and answer in answers), None)
