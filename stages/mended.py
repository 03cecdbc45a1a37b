"""A puzzle file that stands in place of a grid on a page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..diagnostics import Code, diagnose
from ..ocr.drawing import Drawing
from ..parse.prose.answer.marked_lines import LinesAsked
from ..parse.puzzles.cells import Expectations
from ..parse.puzzles.drawn_settings import merge_settings
from ..parse.puzzles.key_marks import KeyMarkReader
from ..parse.puzzles.reader import GridReader
from ..solve.grid import Line
from ..solve.puzzle import KeyMarks, Puzzle, Settings
from ..solve.registry import genre_by_id
from .attempts import Attempt, attempt_puzzle
from .key_lines import takes_lines
from .keys import KeyRequest


@dataclass(frozen=True)
class Mended:
    """What the file only repeats from the page is left to the page, with all the checks that a page gets."""

    name: str
    puzzle: Puzzle
    is_example: bool
    own_marks: KeyMarks  # the lines, dots and letters that the user changed
    own_key_format: str | None
    vouches_for_genre: bool  # it names another than the page, or one that gridkey would not solve this grid as

    def fits(self, drawing: Drawing) -> bool:
        return (self.puzzle.rows, self.puzzle.cols) == (drawing.rows, drawing.cols)

    def marks_for(self, drawing: Drawing) -> KeyMarks:
        """Those that go before the page's. On a grid of another size, the page's would point at other cells."""
        return self.own_marks if self.fits(drawing) else self.puzzle.key_marks


class _TypedLines(KeyMarkReader):
    def __init__(self, drawing: Drawing, lines: Sequence[Line]) -> None:
        super().__init__(drawing, {}, Expectations())
        self._typed = list(lines)

    def lines(self, asked: LinesAsked, number: str | None = None) -> list[Line]:
        return self._typed


def marked_lines(mended: Mended, reader: GridReader) -> KeyMarkReader:
    lines = mended.marks_for(reader.drawing).lines
    return reader.key_marks if mended.fits(reader.drawing) and not lines else _TypedLines(reader.drawing, lines)


def attempt_typed(mended: Mended, stated: Settings, timeout: float) -> Attempt:
    """A setting that the genre needs and the file leaves blank is taken from `stated`."""
    needed = Settings(**{name: getattr(stated, name) for name in genre_by_id(mended.puzzle.genre).needs})
    attempt = attempt_puzzle(replace(mended.puzzle, settings=merge_settings(mended.puzzle.settings, needed)), timeout)
    return attempt.warned(diagnose(Code.EDITED_BY_HAND, "the grid was taken from {name}", name=mended.name))


def attempt_mended(
    mended: Mended, reader: GridReader, request: KeyRequest, stated: Settings, timeout: float
) -> Attempt:
    attempt, drawing = attempt_typed(mended, stated, timeout), reader.drawing
    if not mended.fits(drawing):
        template = "the grid on the page was read as {rows}x{columns}; check where the file takes the key from"
        return attempt.warned(diagnose(Code.DOUBTFUL_KEY, template, rows=drawing.rows, columns=drawing.cols))
    reading, own = reader.read(attempt.puzzle.settings), mended.own_marks
    printed = reading.puzzle.key_marks
    marks = KeyMarks(dots=own.dots or printed.dots, letters=own.letters or printed.letters)
    is_settled = own.dots or own.letters or (own.lines and takes_lines(request))
    return replace(
        attempt,
        puzzle=replace(attempt.puzzle, key_marks=marks.with_lines(own.lines or printed.lines)),
        key_problem=None if is_settled else reading.key_problem,
    )
