"""A file with pages, while they are read: which are still wanted, and the sections that they make."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import GridkeyError
from ..ocr.debug import label_figures
from ..ocr.geometry import Floats
from ..ocr.load import Document, Kind
from ..ocr.marks import Grid
from ..ocr.packing import Packed
from ..parse.prose import GridRef, PageProse, Section, split_sections
from ..parse.prose.section_splitting import Samples, sample_headings
from ..parse.puzzle_list import Listed
from ..parse.repeated_clues import CluePattern
from ..parse.solution_pages import find_solutions
from ..parse.split_lists import PageEnds
from ..report.model import Failure, FoundFigure, Report, Result
from .missing_puzzles import reconcile_with_lists
from .options import Options
from .page_reading import PageContents
from .spool import Spool, Spooled
from .worker import guarded

if TYPE_CHECKING:
    from .section_jobs import Reviser

REACH = 10  # pages: how far a section is followed beyond the chosen ones
MOST_PHRASES_AHEAD = 500  # a longer page waits, since no worker's limits are watched while its headings are sampled

# What to report if the call fails, and the call.
Job = tuple[Report, Callable[[], Report]]
CHECKSUM_DIGITS = 12


@dataclass(frozen=True)
class _Page:
    """The calls that fetch its parts from the spool."""

    prose: Callable[[], PageProse]
    grids: tuple[Callable[[], tuple[Packed[Grid], Floats]], ...]  # each drawing with its nodes
    patterns: tuple[CluePattern | None, ...]
    legible: bool
    ends: Callable[[], PageEnds]


class Booklet:
    """Sections are cut from the prose of all pages together, so the pages wait in a spool until then."""

    def __init__(self, source: str, document: Document, chosen: Collection[int], spool: Spool) -> None:
        self.source, self.path, self.kind = source, document.path, document.kind
        self.failures: list[Failure] = []
        self._chosen, self._page_count, self._spool = frozenset(chosen), document.page_count, spool
        self._pages: dict[int, _Page] = {}
        self._lost: set[int] = set()  # pages that failed, or whose prose did: a heading may have been on them
        self._sampled: dict[int, Samples] = {}
        self._listed: list[Listed] = []
        self._oversized: list[FoundFigure] = []
        self._sections: list[Section] | None = None

    @cached_property
    def checksum(self) -> str | None:
        """None if the file has gone since it was read."""
        try:
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()[:CHECKSUM_DIGITS]
        except OSError:
            return None

    @property
    def chosen(self) -> Collection[int] | None:
        """The pages to report, or None for all."""
        return self._chosen if len(self._chosen) < self._page_count else None

    def shows(self, result: Result) -> bool:
        """A section may reach onto pages that were not chosen."""
        return result.page in self._chosen

    def add(self, number: int, contents: PageContents | GridkeyError) -> None:
        self._sections = None
        if isinstance(contents, GridkeyError):
            self._lost.add(number)
            if number in self._chosen:
                self.failures.append(Failure(self.source, contents, number))
            return
        grids = tuple(map(self._spool.put, zip(contents.grids, contents.source_nodes, strict=True)))
        prose, ends = self._spool.put(contents.prose), self._spool.put(contents.ends)
        self._pages[number] = _Page(prose, grids, contents.patterns, contents.legible, ends)
        self._sample_ahead(contents.prose)
        self._listed += contents.listed
        if contents.oversized and number in self._chosen:
            from ..parse.roles import FigureRole

            role, reason = FigureRole.DECORATION.value, "it has too many cells for a puzzle, as graph paper has"
            self._oversized += [
                FoundFigure(self.source, number, nodes_to_box(each), role, reason) for each in contents.oversized
            ]
        if not contents.legible:
            self._lost.add(number)
        has_failed_as_a_whole = any(failure.page is None for failure in self.failures)
        if contents.missing_program and number in self._chosen and not has_failed_as_a_whole:
            self.failures.append(Failure(self.source, contents.missing_program))

    def wanted_pages(self) -> list[int]:
        """The chosen pages, and after those any neighbour that may hold the start or the end of their sections."""
        tried = self._pages.keys() | self._lost
        if not tried:
            return sorted(self._chosen)
        wanted = set()
        for run, first, last in self._ends_of_runs():
            may_start_earlier = not (first.title and first.rules)
            if may_start_earlier and self._is_chosen(first):
                wanted.add(run.start - 1)
            if last.title and self._is_chosen(last):
                wanted.add(run.stop)
        near = (page for page in wanted - tried if any(abs(page - chosen) <= REACH for chosen in self._chosen))
        return sorted(page for page in near if 1 <= page <= self._page_count)

    @property
    def job_count(self) -> int:
        return sum(map(self._is_chosen, self._split()))

    def jobs(self, options: Options, revisers: Mapping[int, Reviser] | None = None) -> Iterator[Job]:
        """One for each section on the chosen pages, or for each of those that has a reviser, by its index.

        Its drawings leave the spool only when the job is taken.
        """
        # Pages are read without these, so a booklet's workers start sooner.
        from ..parse.roles import Elsewhere
        from .section_jobs import Context, report_of_failure, solve_section
        from .sections import Task

        headed = any(section.title and section.grids for section in self._split())
        may_have_lost_headings = bool(self._lost) and self._page_count > 1
        in_booklet = headed or may_have_lost_headings
        cut_short = {last: run.stop for run, _, last in self._ends_of_runs() if last.title and run.stop in self._lost}
        solves = find_solutions(self._split(), lambda ref: self._pages[ref.page].patterns[ref.position], self._grid)
        solutions = {earlier: later for later, earlier in reversed(solves.items()) if earlier}
        for index, section in enumerate(filter(self._is_chosen, self._split())):
            if revisers is not None and index not in revisers:
                continue
            fetched = {ref: self._pages[ref.page].grids[ref.position]() for ref in section.grids}
            task = Task(self.source, section, (), (), {ref: nodes for ref, (_, nodes) in fetched.items()}, in_booklet)
            task = replace(task, is_lone_picture=self.kind is Kind.PICTURE and self._page_count == 1)
            elsewhere = Elsewhere(
                {ref: earlier for ref in section.grids if (earlier := solves.get(ref))},
                {ref: self._grid(solutions[ref]) for ref in section.grids if ref in solutions},
                {ref for ref in section.grids if ref in solves and solves[ref] is None},
            )
            grids = {ref: grid for ref, (grid, _) in fetched.items()}
            overleaf = {ref.page + step for ref in section.grids for step in (-1, 1)}
            ends = {page: self._pages[page].ends() if page in self._pages else PageEnds() for page in overleaf}
            legible = section.page not in self._lost
            context = Context(self._chosen, cut_short.get(section), legible, elsewhere, grids, ends)
            reviser = revisers[index] if revisers else None
            yield report_of_failure(task, self._chosen), partial(solve_section, task, options, context, reviser)

    def completed(self, report: Report, for_saving: bool = False) -> Report:
        """The report of its sections, with the points and the missing puzzles that its own lists show."""
        shown = list(filter(self.shows, report.puzzles))
        results = reconcile_with_lists(self.source, self._listed, shown, self._chosen, self._page_count)
        if for_saving:
            results = [replace(result, checksum=self.checksum) for result in results]
        return replace(report, puzzles=tuple(results), figures=(*report.figures, *self._oversized))

    def label_overlays(self, folder: Path, figures: Sequence[FoundFigure]) -> None:
        """Writes each figure's role into the picture that `--debug` made of its page."""
        roles = {(figure.page, figure.box): figure.role for figure in figures}
        for number in self._chosen & self._pages.keys():
            grids = ((grid.unpacked(), nodes) for grid, nodes in (fetch() for fetch in self._pages[number].grids))
            labels = [(grid.sketch.lattice.box, roles.get((number, nodes_to_box(nodes)), "?")) for grid, nodes in grids]
            label_figures(folder / f"{self.path.name}-{number}.png", labels)

    def _sample_ahead(self, prose: PageProse) -> None:
        """While the workers read on, since they stand idle during the splitting. That reports any fault."""
        if len(prose.phrases) <= MOST_PHRASES_AHEAD:
            samples = guarded(partial(sample_headings, prose))
            if not isinstance(samples, GridkeyError):
                self._sampled[prose.number] = samples

    def _grid(self, ref: GridRef) -> Grid:
        return self._pages[ref.page].grids[ref.position]()[0].unpacked()

    def _split(self) -> list[Section]:
        if self._sections is None:
            pages = [self._pages[number] for number in sorted(self._pages)]
            sections = guarded(partial(_pages_to_sections, pages, self._sampled))
            if isinstance(sections, GridkeyError):
                self.failures.append(Failure(self.source, sections))
                sections = []
            self._sections = sections
        return self._sections

    def _ends_of_runs(self) -> Iterator[tuple[range, Section, Section]]:
        """Each unbroken run of legible pages, with its first and last section."""
        for _, places in groupby(enumerate(sorted(self._pages.keys() - self._lost)), lambda pair: pair[1] - pair[0]):
            numbers = [number for _, number in places]
            run = range(numbers[0], numbers[-1] + 1)
            if sections := [section for section in self._split() if section.page in run]:
                yield run, sections[0], sections[-1]

    def _is_chosen(self, section: Section) -> bool:
        return section.page in self._chosen or any(ref.page in self._chosen for ref in section.grids)


def _pages_to_sections(pages: Sequence[_Page], sampled: Mapping[int, Samples]) -> list[Section]:
    """A page whose prose was not read may have a heading of its own, so it joins no other page's section."""
    sections = split_sections(Spooled([page.prose for page in pages if page.legible]), sampled)
    sections += [section for page in pages if not page.legible for section in split_sections([page.prose()], sampled)]
    return sorted((piece for section in sections for piece in _in_pieces(section)), key=lambda piece: piece.page)


def _in_pieces(section: Section) -> list[Section]:
    """A long row of grids that share neither numbers nor an example, as in a book of Sudoku, goes page by page."""
    pages = [(page, tuple(refs)) for page, refs in groupby(section.grids, lambda ref: ref.page)]
    if section.numbers or section.example_answer or len(pages) <= REACH:
        return [section]
    return [replace(section, page=page, grids=refs) for page, refs in pages]


def nodes_to_box(nodes: Floats) -> tuple[float, float, float, float]:
    (left, top), (right, bottom) = nodes.min(axis=(0, 1)).round(2).tolist(), nodes.max(axis=(0, 1)).round(2).tolist()
    return left, top, right, bottom
