"""What a name on the command line stands for: a file with pages, or a puzzle that is already typed out."""

from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import InputError
from ..ocr.load import Kind, open_document, sniff
from ..parse.puzzles import merge_settings
from ..solve.text import PuzzleFile, decode_text, read_puzzle
from .options import Options


@dataclass(frozen=True)
class PagedFile:
    path: Path
    pages: tuple[int, ...]


def open_source(name: Path | str, options: Options) -> PagedFile | PuzzleFile:
    path = Path(name)
    if sniff(path) is Kind.TEXT:
        return _with_options(read_puzzle(decode_text(path.read_bytes())), options)
    with open_document(path, options.password) as document:
        count = document.page_count
    pages = tuple(page for page in range(1, count + 1) if options.pages is None or page in options.pages)
    if not pages:
        raise InputError(f"{path.name} has only {count} page{'s' * (count > 1)}; choose others with --pages")
    return PagedFile(path, pages)


def _with_options(file: PuzzleFile, options: Options) -> PuzzleFile:
    settings = merge_settings(options.settings, file.puzzle.settings)
    return replace(file, puzzle=replace(file.puzzle, genre=options.genre or file.puzzle.genre, settings=settings))
