"""The stages in order: files -> sheets of prose and drawings -> sections -> results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from .errors import GridkeyError, UsageError
from .report.model import Failure, Report, Result
from .solve.keys import parse_key_format
from .solve.outcome import Status
from .solve.puzzle import Puzzle
from .solve.registry import genre_by_id
from .solve.text import PuzzleFile
from .stages.attempts import attempt_puzzle
from .stages.keys import request_key
from .stages.options import Options
from .stages.pool import Pool, guarded
from .stages.results import attempt_to_result
from .stages.sections import Task, sheets_to_tasks, solve_task
from .stages.sheets import Sheet, read_sheet
from .stages.sources import PagedFile, open_source

__all__ = ["Options", "solve_files", "solve_puzzle"]

Progress = Callable[[int, int], None]


def solve_files(paths: Iterable[Path | str], options: Options = Options(), progress: Progress | None = None) -> Report:
    """A file, page or puzzle that fails is reported and costs no other. Only wrong options raise."""
    _check(options)
    sources = [(str(path), guarded(partial(open_source, path, options))) for path in paths]
    failures = [Failure(name, source) for name, source in sources if isinstance(source, GridkeyError)]
    paged = [source for _, source in sources if isinstance(source, PagedFile)]
    advance = _counter(progress, 2 * sum(len(file.pages) for file in paged))

    with Pool(options.jobs) as pool:
        sheets = pool.run([partial(read_sheet, file.path, page, options) for file in paged for page in file.pages])
        tasks: list[Task | Result] = []
        for name, source in sources:
            if isinstance(source, PagedFile):
                read = list(_usable_sheets(name, source.pages, islice(sheets, len(source.pages)), failures, advance))
                tasks += sheets_to_tasks(name, read)
            elif isinstance(source, PuzzleFile):
                result = solve_puzzle(source.puzzle, options, name, source.key_format)
                tasks.append(replace(result, title=source.title, number=source.number))

        sections = [task for task in tasks if isinstance(task, Task)]
        solved = pool.run([partial(solve_task, task, options) for task in sections])
        results: list[Result] = []
        for task in tasks:
            results += _results_of(task, next(solved)) if isinstance(task, Task) else [task]
            advance(sum(len(file.pages) for file in paged) / len(tasks))
    return Report(tuple(results), tuple(failures))


def solve_puzzle(
    puzzle: Puzzle, options: Options = Options(), source: str = "", key_format: str | None = None
) -> Result:
    """For a puzzle that needs no reading."""
    request = request_key("", genre_by_id(puzzle.genre), options.key_format or key_format)
    attempt = attempt_puzzle(puzzle, options.timeout, explain=False)
    return attempt_to_result(Result(source, 1, Status.UNREADABLE, genre=puzzle.genre), attempt, request, options)


def _check(options: Options) -> None:
    if options.genre:
        genre_by_id(options.genre)
    if options.key_format:
        parse_key_format(options.key_format)
    if not options.timeout > 0 or (options.jobs is not None and options.jobs < 1):
        raise UsageError("the timeout and the number of jobs must be above 0")


def _counter(progress: Progress | None, total: int) -> Callable[[float], None]:
    done = 0.0

    def advance(steps: float) -> None:
        nonlocal done
        done += steps
        if progress and total:
            progress(min(round(done), total), total)

    advance(0)
    return advance


def _usable_sheets(
    name: str,
    pages: Sequence[int],
    sheets: Iterable[Sheet | GridkeyError],
    failures: list[Failure],
    advance: Callable[[float], None],
) -> Iterator[Sheet]:
    for page, sheet in zip(pages, sheets, strict=True):
        advance(1)
        if isinstance(sheet, GridkeyError):
            failures.append(Failure(name, sheet, page))
            continue
        if sheet.unread_prose and not any(failure.source == name and failure.page is None for failure in failures):
            failures.append(Failure(name, sheet.unread_prose))
        yield sheet


def _results_of(task: Task, outcome: list[Result] | GridkeyError) -> list[Result]:
    return [task.unreadable(str(outcome))] if isinstance(outcome, GridkeyError) else outcome
