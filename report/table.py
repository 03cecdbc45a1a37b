"""The Report as a table for the terminal."""

import textwrap
from collections.abc import Sequence
from itertools import groupby

from ..solve.outcome import Status
from .model import Confirmation, Report, Result, Role
from .wording import (
    CONFIRMATION_WORDS,
    heading_of,
    key_origin,
    mismatch_warning,
    notes_on,
    printable,
    summary_of,
    title_of,
)

HEADER = ("No.", "Page", "Title", "Points", "Status", "Key", "From", "Example")
LONGEST_TITLE = 44
# An instruction booklet may hold dozens of unknown genres, which would bury the rest.
MOST_UNSUPPORTED_ROWS = 5
NOTE_INDENT = " " * 6
BOLD_RED, PLAIN = "\x1b[1;31m", "\x1b[0m"


def report_to_table(report: Report, width: int = 100, colour: bool = False) -> str:
    blocks = [
        [printable(source), *_source_lines(list(results), width, colour)]
        for source, results in groupby(report.puzzles, key=lambda result: result.source)
    ]
    return "\n\n".join("\n".join(lines) for lines in [*blocks, [summary_of(report)]])


def results_worth_a_row(results: Sequence[Result]) -> list[Result]:
    """Leaves out an example that went well and is followed by its puzzle: its key is not one to enter."""
    numbers = {(result.source, result.number) for result in results if result.role is Role.PUZZLE and result.number}
    return [
        result
        for result in results
        if result.role is Role.PUZZLE
        or (result.source, result.number) not in numbers
        or result.status is not Status.SOLVED
        or result.confirmation is Confirmation.MISMATCH
        or result.warnings
    ]


def result_to_row(result: Result) -> tuple[str, ...]:
    """The texts under HEADER."""
    title = printable(title_of(result))
    return (
        printable(result.number or ""),
        str(result.page),
        title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 13]}...{title[-10:]}",
        str(result.points) if result.points is not None and result.role is Role.PUZZLE else "",
        result.status.value,
        printable(result.key or ""),
        key_origin(result),
        CONFIRMATION_WORDS[result.confirmation],
    )


def _source_lines(results: Sequence[Result], width: int, colour: bool) -> list[str]:
    shown = results_worth_a_row(results)
    unsupported = [result for result in shown if result.status is Status.UNSUPPORTED]
    folded = len(unsupported) > MOST_UNSUPPORTED_ROWS
    lines = _table_lines([result for result in shown if not (folded and result.status is Status.UNSUPPORTED)], width)
    if folded:
        headings = "; ".join(dict.fromkeys(heading_of(result).removesuffix(" (example)") for result in unsupported))
        lines += ["", *_wrapped(f"Unsupported (--json gives the reasons): {headings}", width, "")]
    if warning := mismatch_warning(results):
        banner = _wrapped(warning, width, "!! ")
        lines += ["", *(f"{BOLD_RED}{line}{PLAIN}" if colour else line for line in banner)]
    return lines


def _table_lines(results: Sequence[Result], width: int) -> list[str]:
    rows = [result_to_row(result) for result in results]
    widths = {
        column: max(len(row[column]) for row in [HEADER, *rows])
        for column in range(len(HEADER))
        if any(row[column] for row in rows)
    }

    def aligned(row: Sequence[str]) -> str:
        return "  ".join(row[column].ljust(size) for column, size in widths.items()).rstrip()

    lines = [aligned(HEADER)] if rows else []
    for result, row in zip(results, rows, strict=True):
        lines.append(aligned(row))
        lines += [line for note in notes_on(result) for line in _wrapped(note, width, NOTE_INDENT)]
    return lines


def _wrapped(text: str, width: int, indent: str) -> list[str]:
    return textwrap.wrap(printable(text), max(width, 40), initial_indent=indent, subsequent_indent=indent)
