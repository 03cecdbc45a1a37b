"""What a file's name or a URL stands for: a booklet with pages, or a puzzle that is already typed out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..diagnostics import Code, Remedy, diagnose
from ..errors import GridkeyError, InputError
from ..ocr.load import Kind, open_document, sniff
from ..parse.puzzles.drawn_settings import merge_settings
from ..report.model import Failure, Report, Result, Role
from ..solve.links import is_url, url_to_puzzle
from ..solve.outcome import Status
from ..solve.puzzle import Puzzle, Settings
from ..solve.registry import genre_by_id
from ..solve.text import PuzzleFile, decode_text, read_puzzle
from ..solve.text.file import MOST_CHARACTERS
from ..solve.text.pasted import zeros_may_be_blanks
from .attempts import attempt_puzzle
from .booklet import Booklet, Job
from .key_lines import given_lines, with_given_lines
from .keys import confirm_keys, request_key
from .options import Options
from .results import attempt_to_result
from .spool import Spool
from .stated_settings import with_settings_judged
from .worker import guarded

ENOUGH_TO_REFUSE = 8 * MOST_CHARACTERS  # bytes of a text that is too long, in any encoding


@dataclass(frozen=True)
class TypedPuzzle:
    source: str
    file: PuzzleFile
    is_link: bool = False
    failures = ()
    job_count = 1

    def jobs(self, options: Options) -> Iterator[Job]:
        yield (
            Report((Result(self.source, 1, Status.UNREADABLE, self.file.number, self.file.title),)),
            partial(self._solve, options),
        )

    def _solve(self, options: Options) -> Report:
        file, origin, puzzle = self.file, self.file.origin, self.file.puzzle
        if self.is_link:  # it names its genre and settings for sure
            options = replace(options, genre=None, settings=Settings())
        genre = genre_by_id(options.genre or puzzle.genre)
        heeded = genre.heeded(options.settings)
        puzzle = replace(puzzle, genre=genre.id, settings=merge_settings(heeded, puzzle.settings))
        result = solve_puzzle(puzzle, options, self.source, file.key_format)
        if heeded != options.settings:
            unheeded = replace(options.settings, **dict.fromkeys(genre.accepts))
            result = with_settings_judged(result, unheeded, is_for_this_genre=bool(options.genre))
        role = Role.EXAMPLE if origin.is_example else Role.PUZZLE
        result = replace(
            result, title=file.title, number=file.number, page=origin.page or 1, role=role, points=origin.points
        )
        if file.is_genre_assumed and not options.genre:
            evidence = "nothing names it, and it is written as a Sudoku is"
            warning = diagnose(Code.INFERRED_GENRE, "the genre was inferred: {evidence}", evidence=evidence)
            result = replace(result, genre_evidence=evidence).warned(warning)
        if not result.solution and zeros_may_be_blanks(puzzle):
            template = "each 0 was taken for a clue of {genre}; write . for an empty cell"
            result = result.warned(diagnose(Code.ASSUMED_READING, template, genre=genre.name))
        return Report(tuple(confirm_keys([result], origin.example_answer, is_given=True)))


@dataclass(frozen=True)
class Unusable:
    failures: tuple[Failure, ...]
    job_count = 0

    def jobs(self, _: Options) -> Iterator[Job]:
        return iter(())


Source = Booklet | TypedPuzzle | Unusable


def open_source(name: str, options: Options, spool: Spool) -> Source:
    source = guarded(partial(_open, name, options, spool))
    return Unusable((Failure(name, source),)) if isinstance(source, GridkeyError) else source


def _open(name: str, options: Options, spool: Spool) -> Booklet | TypedPuzzle:
    if is_url(name):
        return text_to_source(name, name, options)
    path = Path(name)
    if sniff(path) is Kind.TEXT:
        return text_to_source(name, read_text(path), options)
    with open_document(path, options.password) as document:
        count = document.page_count
        pages = [page for page in range(1, count + 1) if options.pages is None or page in options.pages]
        if not pages:
            template = "{file} has only {pages} pages" if count > 1 else "{file} has only {pages} page"
            raise InputError(
                diagnose(Code.BAD_OPTION, template, file=path.name, pages=count, remedy=Remedy.CHOOSE_PAGES)
            )
        return Booklet(name, document, pages, spool)


def read_text(path: Path) -> str:
    if sniff(path) is not Kind.TEXT:
        raise InputError(diagnose(Code.BAD_FILE, "{file} is not a puzzle file", file=path.name))
    with path.open("rb") as file:
        return decode_text(file.read(ENOUGH_TO_REFUSE))


def text_to_source(name: str, text: str, options: Options) -> TypedPuzzle:
    """The text is a puzzle file, a bare grid or a URL."""
    if not is_url(text):
        return TypedPuzzle(name, read_puzzle(text, genre=options.genre))
    if sum(map(is_url, text.split())) > 1:
        raise InputError("it holds several URLs; give each as an argument")
    return TypedPuzzle(name, PuzzleFile(url_to_puzzle(text)), is_link=True)


def solve_puzzle(
    puzzle: Puzzle, options: Options = Options(), source: str = "", key_format: str | None = None
) -> Result:
    """For a puzzle that needs no reading."""
    request = request_key("", genre_by_id(puzzle.genre), options.key_format or key_format)
    attempt = attempt_puzzle(puzzle, options.timeout)
    if lines := given_lines(options):
        attempt, request = with_given_lines(attempt, request, lines)
    result = attempt_to_result(Result(source, 1, Status.UNREADABLE, genre=puzzle.genre), attempt, request, options)
    return with_settings_judged(result, puzzle.settings)
