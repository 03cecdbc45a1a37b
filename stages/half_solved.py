"""Reads a picture on which someone has begun to solve: the puzzle from the print, and the marks from the ink.

Each way of parting the two is tried. One counts only if its print has one solution, with which the marks mostly agree.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from ..diagnostics import Code, Diagnostic, diagnose
from ..ocr.drawing import Drawing
from ..ocr.geometry import Box, Floats
from ..ocr.glyphs.labels import DIGITS
from ..ocr.ink import Layers, faded_page, lattice_to_layers, separations
from ..ocr.ink.marks import InkMarks
from ..ocr.lattice import Lattice
from ..ocr.lattices import find_lattices
from ..ocr.load import Document, open_document
from ..ocr.marks import read_grids
from ..ocr.page import Page
from ..parse.puzzles.cells import Expectations
from ..parse.puzzles.reader import GridReader
from ..parse.puzzles.screen_fills import HIGHLIGHT_LEFT_OUT
from ..parse.solutions.partial import LINE, marks_left_in_print, read_partial_answer
from ..report.model import Report, Result
from ..solve.grid import Cell, Line, Point, Side, text_to_cell
from ..solve.outcome import Status
from ..solve.puzzle import Puzzle
from ..solve.registry import genre_by_id
from .booklet import Booklet
from .marking import Marking, mark_entries, solution_to_facts
from .options import Options
from .page_reading import Prose, page_to_contents, read_prose
from .spool import Spool

MOST_TRIES = 9
MOST_CELLS = 1600
SHARE_FOR_A_TRY = 0.4  # of the timeout: print with a clue too few can be slow to rule out
SURE = 0.99  # as a chance

# In cells.
SAME_NODE = 0.3
CLUE_DEPTH = 1.5
LIFTED = 0.5  # beyond the frame, as far as ink is lifted

FEWEST_WITNESSES = 3  # right marks, for a solution to rest on them
# Wrong marks for each right one. Half of all shadings and lines would fit a wrong solution by chance, but few digits.
MOST_WRONG_DIGITS, MOST_WRONG = 1.0, 0.34
FEW = 2


@dataclass(frozen=True)
class HalfSolved:
    report: Report  # of the whole page, without the ink
    result: Result  # of this grid; it is solved
    facts: dict[Point, str]
    marking: Marking

    @property
    def is_vouched_for(self) -> bool:
        right = len(self.marking.right)
        return right >= FEWEST_WITNESSES and right >= len(self.marking.unread)


class MarkedPage:
    """One page and its largest grid. The prose is read at most once."""

    def __init__(self, source: str, document: Document, number: int, options: Options) -> None:
        self._source, self._document, self._options = source, document, replace(options, explain=False, debug=None)
        self._page = document.page(number)
        self._prose: Prose | None = None
        self._drawings: dict[Lattice, Drawing | None] = {}  # with the ink
        self.shows_handwriting = False  # in any of the readings so far

    def as_it_is(self) -> Report:
        return self._solve(self._page, self._options)

    def unmarked(self, report: Report, result: Result) -> HalfSolved | None:
        """A solved grid of `as_it_is`, on which all was taken for print or set aside."""
        return next(filter(None, (self._marked(report, result, InkMarks(each)) for each in self._grids())), None)

    def readings(self, fewest_marks: int = 0) -> Iterator[HalfSolved]:
        """Partings whose ink shows fewer marks are passed over without the work of reading their print."""
        deadline = time.monotonic() + self._options.timeout
        for whole in self._grids():
            for layers in islice(separations(whole), MOST_TRIES):
                if (seconds := deadline - time.monotonic()) <= 0:
                    return
                marks = InkMarks(layers)
                self.shows_handwriting |= marks.handwritten_count >= FEWEST_WITNESSES
                if fewest_marks and marks.count < fewest_marks:
                    continue
                options = replace(self._options, timeout=min(seconds, SHARE_FOR_A_TRY * self._options.timeout))
                report = self._solve(layers.printed_page(self._page), options)
                # What lifting leaves of a thumb or a stain may look like a highlight.
                for result in (each for each in report.puzzles if HIGHLIGHT_LEFT_OUT not in each.cautions):
                    found = self._marked(report, result, marks)
                    if found and _is_plausible(found) and not self._contradicts_picture(result, whole.lattice):
                        yield found

    def _grids(self) -> Iterator[Layers]:
        """A drawn loop can pass for lines of the grid, so the lattice is also sought without colours and pale ink."""
        shapes = set()
        for fade in (False, True):
            found = find_lattices(faded_page(self._page) if fade else self._page)
            plain = (each for each in found if type(each) is Lattice and each.rows * each.cols <= MOST_CELLS)
            lattice = max(plain, key=lambda each: each.box.area, default=None)
            if lattice and (lattice.rows, lattice.cols) not in shapes:
                shapes.add((lattice.rows, lattice.cols))
                yield lattice_to_layers(self._page, lattice)

    def _solve(self, page: Page, options: Options) -> Report:
        with Spool() as spool:
            booklet = Booklet(self._source, self._document, [page.number], spool)
            booklet.add(page.number, page_to_contents(page, self._document, self._options, self._read_prose))
            report = Report.joined([job() for _, job in booklet.jobs(options)])
            return booklet.completed(replace(report, failures=tuple(booklet.failures)), options.for_saving)

    def _read_prose(self, page: Page, grids: Sequence[Box], options: Options, page_count: int) -> Prose:
        self._prose = self._prose or read_prose(page, grids, options, page_count)
        return self._prose

    def _contradicts_picture(self, result: Result, lattice: Lattice) -> bool:
        """Lifting ink can wipe out a part of an outside clue, or the signs of glare on a cell that is relied on."""
        assert result.puzzle
        if lattice not in self._drawings:
            self._drawings[lattice] = read_grids(self._page, [lattice], (), margin=CLUE_DEPTH)[0].drawing
        if (drawing := self._drawings[lattice]) is None:
            return False
        if _lacks_outside_digits(result.puzzle, drawing):
            return True
        if self._page.inverted:
            return False  # on a dark ground glare shows as a blot, and faint lines are only the app's style
        reader = GridReader(drawing, genre_by_id(result.puzzle.genre), Expectations())
        return not reader.washed_cells(result.puzzle.settings) <= set(_obscured_cells(result))

    def _marked(self, report: Report, result: Result, marks: InkMarks) -> HalfSolved | None:
        if not (result.puzzle and result.solution and result.corners):
            return None
        nodes = marks.layers.lattice.nodes
        origin = _origin(np.array(result.corners), self._page.to_source(nodes.reshape(-1, 2)).reshape(nodes.shape))
        if origin is None:
            return None
        puzzle, genre = result.puzzle, genre_by_id(result.puzzle.genre)
        entries = read_partial_answer(marks, origin, puzzle, genre)
        if any(entry.is_type for entry in entries.values()):
            return None
        facts = solution_to_facts(puzzle, result.solution, genre)
        marking = mark_entries(entries, facts)
        left = marks_left_in_print(marks, origin, puzzle, genre, set(_obscured_cells(result)))
        unread = marking.unread | ({cell.centre for cell in left} - marking.right - marking.wrong.keys())
        return HalfSolved(report, result, facts, replace(marking, unread=unread))


def solve_half_solved(source: str, path: Path, plain: Report, options: Options) -> Report:
    """`plain` is the report of a picture as it is, with an unsolved grid. It stands if the ink is no cause."""
    with open_document(path, options.password) as document:
        if document.page_count > 1:
            return plain
        page = MarkedPage(source, document, 1, options)
        found = next((reading for reading in page.readings(FEWEST_WITNESSES) if reading.is_vouched_for), None)
    if found is None:
        largest = largest_grid(plain.puzzles)
        if not (page.shows_handwriting and largest and largest.status is not Status.SOLVED):
            return plain
        return _with_result(plain, largest, largest.warned(inseparable()))
    if any(each.solution and each.corners and _overlap(each, found.result) for each in plain.puzzles):
        return plain
    marking = found.marking
    count = len(marking.right) + len(marking.wrong) + len(marking.unread)
    warning = diagnose(Code.ASSUMED_READING, "{count} marks were taken for a solver's, and left out", count=count)
    return _with_result(found.report, found.result, found.result.warned(warning))


def may_be_half_solved(report: Report) -> bool:
    """Whether marks on a picture could be why its largest grid has no solution."""
    largest = largest_grid(report.puzzles)
    failed = (Status.UNREADABLE, Status.UNSOLVABLE, Status.MULTIPLE)
    return not report.failures and (largest is None or largest.status in failed)


def inseparable() -> Diagnostic:
    template = "the grid seems to be written in, and the print could not be told from the ink"
    return diagnose(Code.OBSCURED_CLUE, template)


def largest_grid(results: Sequence[Result]) -> Result | None:
    return max((result for result in results if result.corners), key=lambda each: grid_box(each).area, default=None)


def grid_box(result: Result) -> Box:
    corners = np.array(result.corners)
    return Box(*corners.min(axis=(0, 1)).tolist(), *corners.max(axis=(0, 1)).tolist())


def _overlap(first: Result, second: Result) -> bool:
    return grid_box(first).holds(grid_box(second).x, grid_box(second).y)


def _with_result(report: Report, old: Result, new: Result) -> Report:
    return replace(report, puzzles=tuple(new if each is old else each for each in report.puzzles))


def _is_plausible(found: HalfSolved) -> bool:
    """Print that was lifted with the ink can leave another puzzle, but hardly one that fits the marks."""
    right, wrong, unread = len(found.marking.right), len(found.marking.wrong), len(found.marking.unread)
    has_digits = len(set(found.facts.values())) > FEW + 1 and LINE not in found.facts.values()
    most_wrong = MOST_WRONG_DIGITS if has_digits else MOST_WRONG
    return wrong <= max(most_wrong * right, 1) and unread <= max(right + wrong, FEW)


def _lacks_outside_digits(puzzle: Puzzle, drawing: Drawing) -> bool:
    """Whether lines whose clues stand plainly beside the grid have lost them. One such digit may be a solver's note."""
    if (puzzle.rows, puzzle.cols) != (drawing.rows, drawing.cols):
        return False
    sides, lost = {line.side for line in puzzle.outside}, set()
    for mark in drawing.margin:
        x, y, digit = mark.box.x, mark.box.y, mark.readings.best
        is_plain = digit in DIGITS and mark.readings.chance(digit) > SURE and drawing.frame.gap(mark.box) < LIFTED
        if not is_plain or (0 < x < drawing.cols) == (0 < y < drawing.rows):
            continue
        if 0 < x < drawing.cols:
            line = Line(Side.TOP if y < 0 else Side.BOTTOM, int(x))
        else:
            line = Line(Side.LEFT if x < 0 else Side.RIGHT, int(y))
        numbers = [number.text for clue in puzzle.outside.get(line, ()) for number in clue.numbers]
        if line.side in sides and digit not in "".join(numbers):
            lost.add(line)
    return len(lost) > 1


def _origin(corners: Floats, nodes: Floats) -> Cell | None:
    """Where the playing area starts in the lattice; None if it is no part of it."""
    top, left = divmod(int(np.linalg.norm(nodes - corners[0, 0], axis=2).argmin()), nodes.shape[1])
    part = nodes[top : top + corners.shape[0], left : left + corners.shape[1]]
    pitch = np.linalg.norm(corners[0, 1] - corners[0, 0])
    fits = part.shape == corners.shape and np.linalg.norm(part - corners, axis=2).max() < SAME_NODE * pitch
    return Cell(top, left) if fits else None


def _obscured_cells(result: Result) -> Iterator[Cell]:
    for caution in result.cautions:
        if caution.code is Code.OBSCURED_CLUE and isinstance(places := caution.arguments.get("places"), tuple):
            yield from (text_to_cell(place) for place in places if "/" not in place)
