"""One page of a file to its prose and drawings."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import MissingProgramError
from ..ocr.debug import write_overlay
from ..ocr.drawing import Drawing
from ..ocr.geometry import Floats
from ..ocr.lattice import Lattice
from ..ocr.lattices import find_lattices
from ..ocr.load import open_document
from ..ocr.marks import read_drawings
from ..ocr.page import Page, Word
from ..ocr.prose import recognise_words, tesseract_installed
from ..parse.prose import PageProse
from .options import Options

BARE_GRID = 0.2  # a grid that covers this share of a picture leaves no room for a heading and rules


@dataclass(frozen=True)
class Sheet:
    prose: PageProse
    drawings: tuple[Drawing, ...]
    source_nodes: tuple[Floats, ...]  # each lattice's nodes in the source's own coordinates
    unread_prose: MissingProgramError | None = None


def read_sheet(path: Path, number: int, options: Options) -> Sheet:
    with open_document(path, options.password) as document:
        page = document.page(number)
        lattices = find_lattices(page)
        try:
            words, unread = _words(page, lattices, options, document.page_count), None
        except MissingProgramError as error:
            words, unread = (), error
        drawings = read_drawings(page, lattices, words)
        if options.debug:
            write_overlay(options.debug / f"{path.name}-{number}.png", page, words, drawings)
        nodes = [page.to_source(lattice.nodes.reshape(-1, 2)).reshape(lattice.nodes.shape) for lattice in lattices]
    height, width = page.image.shape
    prose = PageProse(number, width, height, words, tuple(lattice.box for lattice in lattices))
    return Sheet(prose, tuple(drawings), tuple(nodes), unread)


def _words(page: Page, lattices: list[Lattice], options: Options, page_count: int) -> tuple[Word, ...]:
    if page.words is not None:
        return page.words
    is_bare = options.genre and sum(lattice.box.area for lattice in lattices) > BARE_GRID * page.image.size
    # In a booklet even a full page may hold the heading that gives later grids their numbers.
    if is_bare and (page_count == 1 or not tesseract_installed()):
        return ()
    return recognise_words(page, [lattice.box for lattice in lattices])
