"""One page of a file to its prose and drawings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path

from ..diagnostics import Code, Remedy, diagnose
from ..errors import InputError, MissingProgramError
from ..ocr.debug import write_overlay
from ..ocr.geometry import Box, Floats
from ..ocr.lattice import Lattice
from ..ocr.lattices import find_lattices
from ..ocr.load import Document, open_document
from ..ocr.marks import Grid, read_grids
from ..ocr.packing import Packed
from ..ocr.page import Page, Word
from ..ocr.pdf_characters import confirm_grids
from ..ocr.ruled_lattices import with_ruled_lattices
from ..ocr.tesseract import recognise_words, tesseract_installed
from ..ocr.text_lines import find_text_lines
from ..parse.prose import PageProse, words_to_prose
from ..parse.puzzle_list import Listed, read_puzzle_list
from ..parse.repeated_clues import CluePattern, clue_pattern
from ..parse.split_lists import PageEnds, find_page_ends
from ..solve.registry import genre_by_id
from .options import Options

BARE_GRID = 0.2  # the share of a picture that grids must cover for its prose to be skipped
PARAGRAPH_LINES = 3  # fewer lines round a grid are a caption, and hold no rules and Answer paragraph
LONG_LINE = 6  # in type sizes
MARKER_MARGIN = 1.5  # in cells
MOST_CELLS = 6400
MOST_GRIDS = 64


@dataclass(frozen=True)
class PageContents:
    prose: PageProse
    grids: tuple[Packed[Grid], ...]
    patterns: tuple[CluePattern | None, ...]  # of each grid that has a drawing
    source_nodes: tuple[Floats, ...]  # each lattice's nodes in the source's own coordinates
    legible: bool = True  # False if it has prose that was not read
    missing_program: MissingProgramError | None = None
    listed: tuple[Listed, ...] = ()  # its list of puzzles and points
    oversized: tuple[Floats, ...] = ()  # the nodes of lattices too large for a puzzle, as `source_nodes` are
    ends: PageEnds = PageEnds()


@dataclass(frozen=True)
class Prose:
    words: tuple[Word, ...] = ()
    unread_lines: tuple[Box, ...] = ()
    legible: bool = True
    missing_program: MissingProgramError | None = None


ProseReader = Callable[[Page, Sequence[Box], Options, int], Prose]


def read_page(path: Path, number: int, options: Options) -> PageContents:
    with open_document(path, options.password) as document:
        page = document.page(number)
        return page_to_contents(page, document, options)


def page_to_contents(page: Page, document: Document, options: Options, read: ProseReader | None = None) -> PageContents:
    number, path = page.number, document.path
    found = with_ruled_lattices(page, find_lattices(page))
    lattices = _within_limits(found)
    boxes = tuple(lattice.box for lattice in lattices)
    prose = (read or read_prose)(page, boxes, options, document.page_count)
    words = prose.words
    grids = read_grids(page, lattices, words, prose.unread_lines, _margin_needed(options))
    grids = confirm_grids(grids, page.vectors)
    if options.debug:
        write_overlay(options.debug / f"{path.name}-{number}.png", page, words, grids)
    nodes = [page.to_source(lattice.nodes.reshape(-1, 2)).reshape(lattice.nodes.shape) for lattice in lattices]
    oversized = tuple(page.to_source(each.nodes.reshape(-1, 2))[None] for each in found if each not in lattices)
    listed = read_puzzle_list(number, words, page.vectors.tables if page.vectors else list)
    height, width = page.image.shape
    phrased = words_to_prose(number, width, height, words, boxes)
    ends = find_page_ends(words, boxes, height)
    packed = tuple(map(Packed, grids))
    patterns = tuple(clue_pattern(grid.drawing) if grid.drawing else None for grid in grids)
    return PageContents(
        phrased, packed, patterns, tuple(nodes), prose.legible, prose.missing_program, listed, oversized, ends
    )


def _margin_needed(options: Options) -> float:
    """Round a grid of a genre without outside clues or settings, only markers matter."""
    genre = genre_by_id(options.genre) if options.genre else None
    bare = genre and not genre.notation.outside and not genre.ring and not genre.accepts
    bare = bare and not _has_text(options)
    return MARKER_MARGIN if bare else inf


def _has_text(options: Options) -> bool:
    """Whether the given genre has clues, such as a list of words, that are printed as prose is."""
    return bool(options.genre and genre_by_id(options.genre).notation.has_text)


def _within_limits(lattices: Sequence[Lattice]) -> list[Lattice]:
    """A grid with too many cells is passed over if there are others: it is the graph paper or cloth under them."""
    kept = [lattice for lattice in lattices if lattice.rows * lattice.cols <= MOST_CELLS]
    if lattices and not kept:
        template = "its grid has more than {limit} cells; if that is graph paper, crop it to the puzzle"
        raise InputError(diagnose(Code.TOO_LARGE, template, limit=MOST_CELLS))
    if len(kept) > MOST_GRIDS:
        raise InputError(
            diagnose(Code.TOO_LARGE, "it has more than {limit} grids", limit=MOST_GRIDS, remedy=Remedy.OMIT_PAGE)
        )
    return kept


def _can_skip_prose(page: Page, grids: Sequence[Box], options: Options, page_count: int) -> bool:
    """Tesseract is slow, and has little to add to a picture of a large grid whose genre is given."""
    is_bare = bool(options.genre) and sum(grid.area for grid in grids) > BARE_GRID * page.image.size
    # In a booklet even a page that is full of grids may hold the heading that gives later ones their numbers.
    is_wanted = options.all_prose or page_count > 1 or _has_text(options)
    return is_bare and not (is_wanted and tesseract_installed())


def read_prose(page: Page, grids: Sequence[Box], options: Options, page_count: int) -> Prose:
    if page.words is not None:
        return Prose(page.words)
    if _can_skip_prose(page, grids, options, page_count):
        lines = find_text_lines(page.image, grids)
        long = tuple(line.box for line in lines if line.box.width > LONG_LINE * line.size)
        return Prose(unread_lines=long, legible=len(lines) < PARAGRAPH_LINES)
    try:
        return Prose(recognise_words(page, grids))
    except MissingProgramError as error:
        return Prose(legible=False, missing_program=error.with_traceback(None))
