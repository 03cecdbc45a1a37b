"""One page of a file to its prose and drawings."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError, MissingProgramError
from ..ocr.debug import write_overlay
from ..ocr.geometry import Box, Floats
from ..ocr.lattice import Lattice
from ..ocr.lattices import find_lattices
from ..ocr.load import open_document
from ..ocr.marks import Grid, read_grids
from ..ocr.page import Page, Word
from ..ocr.prose import recognise_words, tesseract_installed
from ..ocr.text_lines import find_text_lines
from ..parse.prose import PageProse
from .options import Options

BARE_GRID = 0.2  # with grids on this share of a picture, and the genre given, the prose is not worth its time
PARAGRAPH_LINES = 3  # fewer lines round a grid are a caption, and hold no rules and Answer paragraph
MOST_CELLS = 6400
MOST_GRIDS = 64


@dataclass(frozen=True)
class Sheet:
    prose: PageProse
    grids: tuple[Grid, ...]
    source_nodes: tuple[Floats, ...]  # each lattice's nodes in the source's own coordinates
    legible: bool = True  # False if it has prose that was not read
    missing_program: MissingProgramError | None = None


def read_sheet(path: Path, number: int, options: Options) -> Sheet:
    with open_document(path, options.password) as document:
        page = document.page(number)
        lattices = _within_limits(find_lattices(page))
        boxes = tuple(lattice.box for lattice in lattices)
        try:
            words, missing = _words(page, boxes, options, document.page_count), None
        except MissingProgramError as error:
            words, missing = None, error.with_traceback(None)
        grids = read_grids(page, lattices, words or ())
        if options.debug:
            write_overlay(options.debug / f"{path.name}-{number}.png", page, words or (), grids)
        nodes = [page.to_source(lattice.nodes.reshape(-1, 2)).reshape(lattice.nodes.shape) for lattice in lattices]
    height, width = page.image.shape
    prose = PageProse(number, width, height, words or (), boxes)
    return Sheet(prose, tuple(grids), tuple(nodes), words is not None, missing)


def _within_limits(lattices: Sequence[Lattice]) -> list[Lattice]:
    """Beside a puzzle, a grid beyond the limit is the graph paper or the cloth that it lies on."""
    kept = [lattice for lattice in lattices if lattice.rows * lattice.cols <= MOST_CELLS]
    if lattices and not kept:
        raise InputError(f"its grid has more than {MOST_CELLS} cells; if that is graph paper, crop it to the puzzle")
    if len(kept) > MOST_GRIDS:
        raise InputError(f"it has more than {MOST_GRIDS} grids; leave it out with --pages, or give a part of it")
    return kept


def _words(page: Page, grids: Sequence[Box], options: Options, page_count: int) -> tuple[Word, ...] | None:
    """None for prose that is left unread."""
    if page.words is not None:
        return page.words
    is_bare = options.genre and sum(grid.area for grid in grids) > BARE_GRID * page.image.size
    # In a booklet even a full page may hold the heading that gives later grids their numbers.
    if is_bare and (page_count == 1 or not tesseract_installed()):
        return () if len(find_text_lines(page.image, grids)) < PARAGRAPH_LINES else None
    return recognise_words(page, grids)
